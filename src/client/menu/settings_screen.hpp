#pragma once

#include <optional>
#include <vector>

#include "client/menu/bindings_page.hpp"
#include "client/stores/settings_store.hpp"
#include "ui/kit/dock.hpp"
#include "view/sound/sound_board.hpp"

namespace plusone::client {

struct MenuServices {
  const InputMap& bindings;
  ui::Dock& dock;
  SettingsStore& settings;
  const ui::Hardware& hardware;
  const os::UserDirs& dirs;
  // May be null.
  view::SoundBoard* sounds;
  // The live one, whose player's skills name the keys.
  const Fight& fight;
};

// The settings, as a page of the menu.
class SettingsScreen {
 public:
  SettingsScreen(const MenuServices& services, std::function<void()> calibrate);

  // Returns whether a binding was waiting for this key.
  bool capture(platform::Key key) { return bindings_ && bindings_->capture(key); }
  // Returns false for the key that leaves the screen.
  bool press(ui::Control control);
  // A direction is still held.
  void repeat(ui::Control control);
  // Returns the control of a hint that was clicked.
  std::optional<ui::Control> draw();

 private:
  std::vector<ui::Row> rows();
  void restore_defaults();

  MenuServices services_;
  std::function<void()> calibrate_;
  ui::ChangeSettings change_;
  ui::RowList list_;
  std::optional<BindingsPage> bindings_;
  bool asked_to_restore_ = false;
};

}  // namespace plusone::client
