#include "ui/screens/arena/lobby.hpp"

#include <fmt/format.h>

#include "ui/kit/menu/tabs.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/arena/unit_card.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr auto kPageTitles = name_list("Matches", "Your fighter", "Foes and allies");
constexpr float kLobbyColumn = 376;
constexpr float kLobbyGap = 12;
constexpr float kTabsHeight = 34;
constexpr float kLobbyNoteRoom = 38;
constexpr float kNarrowestUnitCard = 310;
constexpr float kWidestUnitCard = 420;

std::string role_text(const Fight& fight, const Fighter& fighter) {
  return fmt::format("{} {}",
                     display_name(name_of(fighter.setup.ai.value_or(fight.unit(fighter).tier))),
                     fighter.side() == Side::enemy ? "foe" : "ally");
}

void draw_fault(const Screen& screen, const Box& room, const std::string& fault) {
  const float height = text_size(fault, Font::body, room.width() - 32).y + 50;
  const Box inner = screen.panel(Box::at(room.min, {room.width(), height}), "Cannot be played");
  screen.canvas().text(inner.min, fault, {.wrap_width = inner.width()});
}

}  // namespace

Lobby::Lobby(SharedTuning tuning)
    : tuning_(std::move(tuning)),
      custom_(*tuning_),
      previewed_(custom_.setup(*tuning_)),
      preview_(tuning_, previewed_.fighters, previewed_.seed) {}

void Lobby::set_matches(std::vector<ArenaMatch> matches) {
  matches_ = std::move(matches);
  refresh_preview();
}

void Lobby::select_match(std::size_t index) {
  page_ = Page::matches;
  grid_.select(index);
  refresh_preview();
}

void Lobby::follow(const SharedTuning& tuning, Duration elapsed) {
  // Nobody acts. The clock only lets them breathe.
  preview_.now += elapsed;
  if (tuning == tuning_) return;
  tuning_ = tuning;
  refresh_preview();
}

bool Lobby::press(Control control, bool shift) {
  bool used = true;
  if (control == Control::next_target) {
    page_ = static_cast<Page>(
        stepped(static_cast<std::size_t>(page_), shift ? -1 : 1, kPageTitles.size()));
  } else if (control == Control::reset) {
    ask_to_start();
  } else if (page_ != Page::matches) {
    used = list().press(control, rows());
  } else if (control == Control::left || control == Control::right) {
    inspected_ += control == Control::left ? -1 : 1;
  } else {
    used = grid_.press(control, cards());
  }
  refresh_preview();
  return used;
}

std::optional<std::size_t> Lobby::selected_match() const {
  if (page_ != Page::matches || grid_.selected() >= matches_.size()) return std::nullopt;
  return grid_.selected();
}

ArenaMatch Lobby::custom_match() const {
  Setup setup = custom_.setup(*tuning_);
  std::string name = "Custom match, " + sides_text(setup);
  return {.name = std::move(name), .setup = std::move(setup)};
}

void Lobby::ask_to_start() {
  const auto match = selected_match();
  start_ = !match || matches_[*match].fault.empty();
}

void Lobby::refresh_preview() {
  const auto match = selected_match();
  if (match && !matches_[*match].fault.empty()) return;
  Setup setup = match ? matches_[*match].setup : custom_.setup(*tuning_);
  if (setup == previewed_ && preview_.tuning == tuning_) return;
  previewed_ = std::move(setup);
  const Instant now = preview_.now;
  preview_ = Fight(tuning_, previewed_.fighters, previewed_.seed);
  preview_.now = now;
  inspected_ = 0;
}

const Fighter& Lobby::inspected() const {
  if (page_ == Page::others) {
    return preview_[custom_.fighter_of_row(std::max<std::size_t>(others_list_.selected(), 1) - 1)];
  }
  const std::span others = std::span(preview_.fighters).subspan(1);
  const auto first_foe = std::ranges::find(others, Side::enemy, &Fighter::side) - others.begin();
  return others[stepped(static_cast<std::size_t>(first_foe), inspected_, others.size())];
}

std::vector<Card> Lobby::cards() {
  std::vector<Card> cards;
  for (const ArenaMatch& match : matches_) {
    const bool sound = match.fault.empty();
    cards.push_back({.title = match.name,
                     .badge = sound ? sides_text(match.setup) : "Unplayable",
                     .text = sound ? match.description : "Select it to read why.",
                     .accent = sound ? colour::kGold : colour::kBad,
                     .enabled = sound,
                     .choose = [this] { ask_to_start(); }});
  }
  cards.push_back({.title = "Custom match",
                   .badge = sides_text(custom_.setup(*tuning_)),
                   .text = fmt::format("Choose your unit, weapons and armor, and up to {} foes and "
                                       "allies.",
                                       CustomMatch::kMostOthers),
                   .accent = colour::kEarly,
                   .choose = [this] { page_ = Page::player; }});
  return cards;
}

std::vector<Row> Lobby::rows() {
  std::vector<Row> rows =
      page_ == Page::player ? custom_.player_rows(*tuning_) : custom_.squad_rows(*tuning_);
  rows.insert(rows.begin(), Row{.label = "Fight",
                                .note = custom_match().name + ".",
                                .choose = [this] { ask_to_start(); },
                                .primary = true});
  return rows;
}

Box Lobby::draw(const Screen& screen) {
  const Box body = screen.body();
  const auto clicked = draw_tabs(screen, Box::at(body.min, {kLobbyColumn, kTabsHeight}),
                                 {kPageTitles, static_cast<std::size_t>(page_)});
  if (clicked) page_ = static_cast<Page>(*clicked);
  const Box column{body.min + Point(0, kTabsHeight + 8), {body.min.x + kLobbyColumn, body.max.y}};
  if (page_ == Page::matches) {
    grid_.draw(screen, column, cards(), 64, 84);
  } else {
    draw_rows(screen, column);
  }
  refresh_preview();

  const Box rest{{column.max.x + kLobbyGap + 4, body.min.y}, body.max};
  const Box figures{{rest.min.x, rest.max.y - kUnitCardHeight}, rest.max};
  if (const auto match = selected_match(); match && !matches_[*match].fault.empty()) {
    draw_fault(screen, rest, matches_[*match].fault);
  } else {
    draw_unit_cards(screen, figures);
  }
  return {rest.min - Point(0, 30), figures.point({1, 0})};
}

void Lobby::draw_rows(const Screen& screen, const Box& box) {
  const Box inner = screen.panel(box);
  const std::vector<Row> shown = rows();
  const Box list_box{inner.min, inner.max - Point(0, kLobbyNoteRoom)};
  list().draw(screen, list_box, shown);
  screen.canvas().line(list_box.point({0, 1}) + Point(0, 2), list_box.max + Point(0, 2),
                       colour::kLine);
  screen.canvas().text(
      list_box.point({0, 1}) + Point(2, 10), shown[list().selected()].note,
      {.font = Font::small, .colour = colour::kMuted, .wrap_width = inner.width() - 4});
}

void Lobby::draw_unit_cards(const Screen& screen, const Box& box) const {
  if (box.width() < kNarrowestUnitCard) return;
  const float half = std::floor((box.width() - kLobbyGap) / 2);
  const bool both = half >= kNarrowestUnitCard;
  const Point size(std::min(kWidestUnitCard, both ? half : box.width()), box.height());
  if (both || page_ == Page::player) {
    draw_unit_card(screen, Box::at(box.min, size), "You", preview_, preview_.player());
  }
  if (both || page_ != Page::player) {
    draw_unit_card(screen, Box::at(box.max - size, size), role_text(preview_, inspected()),
                   preview_, inspected());
  }
}

std::vector<KeyHint> Lobby::hints() const {
  std::vector<KeyHint> hints{{{Control::up, Control::down}, "Select"}};
  if (page_ == Page::matches) {
    hints.push_back({{Control::confirm}, selected_match() ? "Fight" : "Make it"});
    if (preview_.fighters.size() > 2) {
      hints.push_back({{Control::left, Control::right}, "Look at the others"});
    }
  } else {
    hints.push_back({{Control::left, Control::right}, "Change"});
    hints.push_back({{Control::reset}, "Fight"});
  }
  hints.push_back({{Control::next_target}, "Next page"});
  hints.push_back({{Control::back}, "Menu"});
  return hints;
}

}  // namespace plusone::ui
