#include "client/menu/menu.hpp"

#include <algorithm>
#include <cmath>

#include "client/menu/door_pages.hpp"
#include "client/menu/files_page.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::client {
namespace {

constexpr ui::Control kDojoKey = ui::Control::next_target;
constexpr float kMenuWidth = 440;
constexpr float kMenuRowHeight = 58;
// Lower rows have no room for their notes.
constexpr float kLowestNotedRow = 46;
constexpr std::chrono::milliseconds kFirstMenuRepeat{350};
constexpr std::chrono::milliseconds kNextMenuRepeat{70};

void draw_storage_advice(const ui::Screen& screen) {
  constexpr float kWidth = 360;
  const platform::Storage storage = platform::host_page()->storage();
  const std::string advice = storage_advice(storage);
  const float height = ui::text_size(advice, ui::Font::body, kWidth).y;
  const ui::Box inner = screen.panel(
      ui::Box::at(screen.body().min + ui::Point(kMenuWidth + 16, 0), {kWidth + 32, height + 56}),
      "Storage");
  const ImU32 ink = storage == platform::Storage::works ? ui::colour::kText : ui::colour::kLate;
  screen.canvas().text(inner.min, advice, {.colour = ink, .wrap_width = kWidth});
}

}  // namespace

void Menu::open() {
  open_ = true;
  settings_.reset();
  greeting_ = false;
  turn_to(Page::title);
  question_.reset();
  held_.reset();
  title_.select_first_button();
}

void Menu::greet() {
  open();
  greeting_ = true;
  title_.select(ui::Door::play);
}

bool Menu::gives_way_to(ui::Control control) const {
  using ui::Control;
  const bool own = control <= Control::right || ui::confirms(control) || control == Control::back ||
                   control == Control::to_start || control == Control::to_end;
  return is_greeting() && !settings_ && !own;
}

void Menu::ask(Question question) {
  open();
  question_ = std::move(question);
}

bool Menu::capture(const platform::KeyEvent& event) {
  if (held_ && (event.down || held_->key == event.key)) held_.reset();
  if (!open_ || !settings_ || !event.down) return false;
  if (settings_->capture(event.key)) return true;
  const std::optional<ui::Control> control = services_.bindings.control_at(event.key);
  if (control && *control <= ui::Control::right) {
    held_ = HeldDirection{event.key, *control, kFirstMenuRepeat};
  }
  return false;
}

Next Menu::press(ui::Control control) {
  if (settings_) {
    if (!settings_->press(control)) settings_.reset();
  } else if (control == ui::Control::back) {
    go_back();
  } else if (control == kDojoKey && !question_) {
    go_to(ModeId::dojo);
  } else if (shows_title()) {
    title_.press(control, title_choices());
  } else {
    list_.press(control, rows());
  }
  return std::exchange(next_, Stay{});
}

Next Menu::draw(Duration elapsed) {
  repeat_held(elapsed);
  std::optional<ui::Control> clicked;
  if (settings_) {
    clicked = settings_->draw();
  } else {
    clicked = shows_title() ? draw_title() : draw_list();
  }
  if (clicked) next_ = Clicked{*clicked};
  return std::exchange(next_, Stay{});
}

void Menu::turn_to(Page page) {
  page_ = page;
  list_ = {};
  if (page == Page::files) file_rows_ = file_rows(services_.dirs, *platform::host_page());
}

void Menu::go_back() {
  if (page_ == Page::title) return close();
  turn_to(page_ == Page::panels ? Page::door : Page::title);
}

void Menu::go_to(ModeId mode) {
  next_ = mode;
  close();
}

void Menu::repeat_held(Duration elapsed) {
  if (!held_ || !settings_) return;
  held_->repeats_in -= elapsed;
  if (held_->repeats_in > Duration::zero()) return;
  held_->repeats_in = kNextMenuRepeat;
  settings_->repeat(held_->control);
}

ui::ScreenLook Menu::look() const {
  ui::ScreenLook look{.title = "Plusone",
                      .subtitle = "One more hit, if you time it.",
                      .veil = greeting_ ? 0 : 0.6F,
                      .modal = true};
  if (question_) {
    look.title = question_->title;
    look.subtitle.clear();
    look.accent = ui::colour::kLate;
  } else if (page_ == Page::panels) {
    look.title = "Panels";
    look.subtitle = "They open beside the fight.";
  } else if (page_ == Page::files) {
    look.title = "Files";
    look.subtitle = "Bring them in, or take them with you.";
  }
  return look;
}

std::optional<ui::Control> Menu::draw_title() {
  using ui::Control;
  const ui::Screen screen(look());
  title_.draw(screen, title_choices(), goal_());
  std::vector<ui::KeyHint> hints{
      {{Control::left, Control::right, Control::up, Control::down}, "Select"},
      {{Control::confirm}, "Choose"},
      {{kDojoKey}, "Dojo"}};
  if (greeting_) {
    const ui::Box stage = ui::room_beside_title();
    ui::Phrase()
        .words("Or press")
        .key(services_.bindings.label(Control::attack))
        .words("to strike now")
        .draw_pill(screen.canvas(), stage.point({0.5F, 1}), ui::anchor::kTop);
  } else {
    hints.push_back({{Control::back}, "Resume"});
  }
  return screen.hints(services_.bindings, hints);
}

std::optional<ui::Control> Menu::draw_list() {
  using ui::Control;
  const ui::Screen screen(look());
  ui::Box body = screen.body();
  if (page_ == Page::door) {
    const ui::Box door = ui::first_door_box(body);
    ui::draw_door(screen.canvas(), door, door_, true);
    body.min = door.point({1, 0}) + ui::Point(24, 0);
  }
  const std::vector<ui::Row> entries = rows();
  const auto count = static_cast<float>(entries.size());
  // The list of files may be of any length, so it scrolls.
  const bool of_files = page_ == Page::files;
  const float row = of_files
                        ? kLowestNotedRow + 4
                        : std::min(kMenuRowHeight, std::floor((body.height() - 21) / count) - 4);
  if (of_files) draw_storage_advice(screen);
  const bool noted = row >= kLowestNotedRow;
  const ui::Box inner = screen.panel(
      ui::Box::at(body.min, {kMenuWidth, std::min(body.height(), count * (row + 4) + 21)}));
  const ui::Font font = row >= 32 && !of_files ? ui::Font::title : ui::Font::bold;
  list_.draw(screen, inner, entries, {.height = row, .font = font, .with_notes = noted});
  if (!noted && !entries[list_.selected()].note.empty()) {
    const float line = inner.min.y + static_cast<float>(list_.selected()) * (row + 4) + row / 2;
    ui::Phrase()
        .words(entries[list_.selected()].note)
        .draw_pill(screen.canvas(), {inner.max.x + 26, line}, ui::anchor::kLeft);
  }
  return screen.hints(services_.bindings, {{{Control::up, Control::down}, "Select"},
                                           {{Control::confirm}, "Choose"},
                                           {{Control::back}, question_ ? "Resume" : "Back"}});
}

void Menu::steer(ui::Control panel) {
  services_.dock.steer(panel);
  close();
}

std::vector<ui::Row> Menu::panel_rows() {
  std::vector<ui::Row> rows;
  for (const ui::Dock::Entry& entry : services_.dock.entries()) {
    rows.push_back({.label = entry.title,
                    .value = services_.bindings.label(entry.panel),
                    .choose = [this, panel = entry.panel] { steer(panel); }});
  }
  for (const ui::Control action :
       {ui::Control::record, ui::Control::screenshot, ui::Control::full_screen}) {
    rows.push_back({.label = std::string(ui::spec_of(action).title),
                    .value = services_.bindings.label(action),
                    .choose = [this, action] {
                      next_ = Clicked{action};
                      close();
                    }});
  }
  return rows;
}

std::vector<ui::Row> Menu::answer_rows(const Question& question) {
  return {
      {.label = "Keep playing", .note = "Carry on where you were", .choose = [this] { close(); }},
      {.label = question.accept, .note = question.loss, .choose = [this, act = question.on_accept] {
         close();
         act();
       }}};
}

std::vector<ui::Row> Menu::rows() {
  if (question_) return answer_rows(*question_);
  if (page_ == Page::panels) return panel_rows();
  if (page_ == Page::files) return file_rows_;
  return door_rows(door_, services_, goal_(),
                   {.go_to = [this](ModeId mode) { go_to(mode); },
                    .steer = [this](ui::Control panel) { steer(panel); },
                    .list_panels = [this] { turn_to(Page::panels); }});
}

ui::TitleChoices Menu::title_choices() {
  ui::TitleChoices choices{.open = [this](ui::Door door) {
    door_ = door;
    turn_to(Page::door);
  }};
  const auto add = [&](const char* label, std::function<void()> act) {
    choices.buttons.push_back({.label = label, .choose = std::move(act)});
  };
  add(greeting_ ? "Dojo" : "Resume", [this] { close(); });
  const bool in_page = platform::host_page() != nullptr;
  if (in_page) add("Files", [this] { turn_to(Page::files); });
  add("Settings", [this] { settings_.emplace(services_, [this] { go_to(ModeId::calibration); }); });
  add("Help", [this] { next_ = ShowHelp{}; });
  if (!in_page) add("Quit", [this] { next_ = Quit{}; });
  return choices;
}

}  // namespace plusone::client
