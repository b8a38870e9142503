#pragma once

#include "app/game/mode.hpp"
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

  void press(ui::Control control);
  void draw();

 private:
  std::vector<ui::Row> rows();

  Game& game_;
  std::function<void()> show_keys_;
  ui::RowList list_;
  bool open_ = false;
};

}  // namespace plusone::app
