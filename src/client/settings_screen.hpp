#pragma once

#include <optional>
#include <vector>

#include "ui/screens/settings/bindings_page.hpp"

namespace plusone::client {

struct Game;

// The settings, as a page of the menu.
class SettingsScreen {
 public:
  explicit SettingsScreen(Game& game);

  // Returns whether a binding was waiting for this key.
  bool capture(platform::Key key) { return bindings_ && bindings_->capture(key); }
  // Returns false for the key that leaves the screen.
  bool press(ui::Control control);
  // A direction is still held.
  void repeat(ui::Control control);
  void draw();

 private:
  std::vector<ui::Row> rows();
  void restore_defaults();

  Game& game_;
  ui::ChangeSettings change_;
  ui::RowList list_;
  std::optional<ui::BindingsPage> bindings_;
  bool asked_to_restore_ = false;
};

}  // namespace plusone::client
