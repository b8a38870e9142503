#pragma once

#include <optional>

#include "app/game/mode.hpp"
#include "app/game/settings_screen.hpp"
#include "platform/keyboard.hpp"
#include "ui/menu/rows.hpp"

namespace plusone::app {

// What Escape opens over any mode. The mode stands still under it.
class Menu {
 public:
  // `show_keys` opens the help.
  Menu(Game& game, std::function<void()> show_keys)
      : game_(game), show_keys_(std::move(show_keys)) {}

  bool is_open() const { return open_; }
  void open();
  void close() { open_ = false; }

  // Show it every press and release first. Returns whether a binding was waiting for this one.
  bool capture(const platform::KeyEvent& event);
  void press(ui::Control control);
  void draw();

 private:
  struct HeldDirection {
    platform::Key key{};
    ui::Control control{};
    float seconds_to_repeat = 0;
  };

  std::vector<ui::Row> rows();
  std::vector<ui::Row> panel_rows();
  ui::RowList& list() { return panels_ ? *panels_ : list_; }
  void steer(ui::Control panel);
  void draw_list();
  void repeat_held();

  Game& game_;
  std::function<void()> show_keys_;
  ui::RowList list_;
  // The page that is open over the list, if any. A gamepad has no function keys to open panels by.
  std::optional<ui::RowList> panels_;
  std::optional<SettingsScreen> settings_;
  std::optional<HeldDirection> held_;
  bool open_ = false;
};

}  // namespace plusone::app
