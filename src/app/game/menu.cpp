#include "app/game/menu.hpp"

#include "app/game/game.hpp"
#include "app/game/modes.hpp"

namespace plusone::app {
namespace {

constexpr float kMenuWidth = 440;
constexpr float kMenuRowHeight = 58;

}  // namespace

void Menu::open() {
  open_ = true;
  list_.select(0);
}

void Menu::press(ui::Control control) {
  if (control == ui::Control::back) {
    close();
  } else {
    list_.press(control, rows());
  }
}

void Menu::draw() {
  using ui::Control;
  const ui::Screen screen({.title = "Plusone",
                           .subtitle = "One more hit, if you time it.",
                           .veil = 0.6F,
                           .modal = true});
  const ui::Box body = screen.body();
  const std::vector<ui::Row> entries = rows();
  const float height =
      std::min(body.height(), static_cast<float>(entries.size()) * (kMenuRowHeight + 4) + 20);
  const ui::Box inner = screen.panel(ui::Box::at(body.min, {kMenuWidth, height}));
  list_.draw(screen, inner, entries,
             {.height = kMenuRowHeight, .font = ui::Font::title, .with_notes = true});
  game_.clicked_key = screen.hints(game_.bindings, {{{Control::up, Control::down}, "Select"},
                                                    {{Control::confirm}, "Choose"},
                                                    {{Control::back}, "Resume"}});
}

std::vector<ui::Row> Menu::rows() {
  std::vector<ui::Row> rows;
  const auto add = [&](std::string_view title, std::string_view note, std::function<void()> act) {
    rows.push_back(
        {.label = std::string(title), .note = std::string(note), .choose = std::move(act)});
  };
  add("Resume", "Carry on where you were", [this] { close(); });
  for (const ModeEntry& mode : mode_entries()) {
    add(mode.title, mode.note, [this, &mode] {
      game_.next_mode = mode.make;
      close();
    });
  }
  add("Replays", "Watch a recording, or take over from it", [this] {
    game_.dock.steer(ui::Control::recordings_panel);
    close();
  });
  add("Keys", "What every key does", show_keys_);
  add("Quit", "Close the game", [this] { game_.quit = true; });
  return rows;
}

}  // namespace plusone::app
