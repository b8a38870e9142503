#pragma once

#include "io/settings/settings.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::client {

// Which key or button asks for what. So that nobody can lock themselves out, Escape and Start
// always go back, and in a menu the arrows, Enter, the stick, the d-pad, A and B always work it.
class InputMap final : public ui::Bindings {
 public:
  InputMap();

  // Takes up the player's own keys. They win over a default on the same key.
  void follow(const io::Settings& settings);
  void set_in_menu(bool in_menu) { in_menu_ = in_menu; }
  void set_last_used(platform::Device device) { last_used_ = device; }
  void set_pad_family(platform::PadFamily family) { family_ = family; }
  platform::Device last_used() const override { return last_used_; }

  std::optional<ui::Control> control_at(platform::Key key) const;
  // All that are bound to the key, with the one that gets it first. More than one is a conflict.
  std::vector<ui::Control> claimants(platform::Key key) const;
  std::vector<platform::Key> keys_of(ui::Control control, platform::Device device) const override;

  std::string label(ui::Control control) const override;
  std::string menu_label(ui::Control control) const override;
  std::string label(platform::Key key) const override;

 private:
  struct Bound {
    platform::Key key;
    ui::Control control;
  };

  std::vector<Bound> bound_;
  bool in_menu_ = false;
  platform::Device last_used_ = platform::Device::keyboard;
  platform::PadFamily family_ = platform::PadFamily::xbox;
};

}  // namespace plusone::client
