#include "ui/screens/camp/board.hpp"

#include <algorithm>

#include "ui/kit/menu/tabs.hpp"

namespace plusone::ui {
namespace {

constexpr auto kCampPages = name_list("Gnomes", "Build", "Forge", "Chores", "Rest", "Grant");
constexpr float kCampTabsHeight = 32;
constexpr float kCampLinesHeight = 150;

std::vector<Row> rows_of(const CampEntries& entries, bool dim_refused) {
  std::vector<Row> rows;
  for (const CampEntry& entry : entries) {
    rows.push_back(entry.row);
    rows.back().enabled = !(dim_refused && entry.refused);
  }
  return rows;
}

// Of a panel that shows all the rows, so that a short page leaves more of the camp in view.
float height_for(const CampEntries& entries, const RowLook& look) {
  float height = 22;
  for (const CampEntry& entry : entries) {
    height += look.height + (entry.row.heading.empty() ? 4.0F : 29.0F);
  }
  return height;
}

void draw_camp_lines(const Canvas& canvas, Box room, const std::vector<CampLine>& lines) {
  const Clip clip(canvas, {room.min, room.max + Point(0, 10)});
  for (const CampLine& line : lines) {
    const TextStyle style{.font = Font::small, .colour = line.colour, .wrap_width = room.width()};
    room.min.y = canvas.text(room.min, line.text, style).max.y + 5;
    if (!line.share) continue;
    const Box bar = Box::at(room.min, {room.width(), 6});
    canvas.fill(bar, colour::kLine, 3);
    if (*line.share > 0) canvas.fill(bar.span(0, *line.share), line.colour, 3);
    room.min.y += 13;
  }
}

}  // namespace

std::vector<CampBoard::Page> CampBoard::pages() const {
  const Revealed shown = access_.revealed();
  std::vector pages{Page::gnomes};
  if (std::ranges::count(shown.buildings.items, true) > 0) pages.push_back(Page::build);
  if (shown.forge) pages.push_back(Page::forge);
  if (shown.farm) pages.insert(pages.end(), {Page::chores, Page::rest});
  if (access_.is_sandbox()) pages.push_back(Page::sandbox);
  return pages;
}

void CampBoard::turn_to(Page page) {
  gnomes_.close();
  page_ = page;
}

std::optional<GnomeId> CampBoard::selected_gnome() const {
  return page_ == Page::gnomes ? gnomes_.selected() : std::nullopt;
}

RowList& CampBoard::list() {
  return page_ == Page::gnomes ? gnomes_.list() : lists_.at(static_cast<std::size_t>(page_));
}

CampEntries CampBoard::entries() {
  switch (page_) {
    case Page::gnomes: return gnomes_.entries();
    case Page::build: return building_entries(access_);
    case Page::forge: return forge_entries(access_);
    case Page::chores: return chore_entries(access_);
    case Page::rest: return rest_entries(access_);
    case Page::sandbox: return sandbox_entries(access_);
  }
  return {};
}

bool CampBoard::press(Control control, bool shift) {
  // What is typed before the field has the keyboard must not work the rows.
  if (gnomes_.is_naming() && control != Control::back) return true;
  if (control == Control::back && gnomes_.is_open()) {
    gnomes_.close();
    return true;
  }
  const bool sideways =
      !gnomes_.is_open() && (control == Control::left || control == Control::right);
  if (control == Control::next_target || sideways) {
    const int step = control == Control::left || shift ? -1 : 1;
    turn_to(stepped(pages(), page_, step));
    return true;
  }
  const std::vector<Row> rows = rows_of(entries(), false);
  return list().press(control, rows);
}

void CampBoard::draw_page_tabs(const Screen& screen, const Box& box) {
  const std::vector<Page> shown = pages();
  // A tuning edit can take a page away.
  if (std::ranges::count(shown, page_) == 0) turn_to(Page::gnomes);
  std::vector<std::string_view> titles;
  Tabs tabs;
  for (const Page page : shown) {
    if (page == page_) tabs.current = titles.size();
    if (page == Page::sandbox) tabs.designers = titles.size();
    titles.push_back(kCampPages.at(static_cast<std::size_t>(page)));
  }
  tabs.titles = titles;
  if (const auto clicked = draw_tabs(screen, box, tabs)) turn_to(shown.at(*clicked));
}

void CampBoard::draw(const Screen& screen, const Box& column) {
  draw_page_tabs(screen, Box::at(column.min, {column.width(), kCampTabsHeight}));
  const CampEntries shown = entries();
  if (shown.empty()) return;
  const bool roster = page_ == Page::gnomes && !gnomes_.is_open();
  const RowLook look{.height = roster ? 50.0F : 28.0F, .with_notes = roster};
  const Point top = column.min + Point(0, kCampTabsHeight + 6);
  const float tallest = column.max.y - top.y - kCampLinesHeight - 6;
  const Box rows = Box::at(top, {column.width(), std::min(tallest, height_for(shown, look))});
  const Box about = Box::at({top.x, rows.max.y + 6}, {column.width(), kCampLinesHeight});
  RowList& selection = list();
  selection.draw(screen, screen.panel(rows), rows_of(shown, true), look);
  draw_camp_lines(screen.canvas(), screen.panel(about),
                  shown.at(std::min(selection.selected(), shown.size() - 1)).lines);
  gnomes_.draw_name_field(about);
}

}  // namespace plusone::ui
