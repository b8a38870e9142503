// The game speed setting, offered where a player who struggles will look for it.
#pragma once

#include "client/stores/settings_store.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::client {

// Left and right change the setting.
ui::Row game_speed_row(SettingsStore& settings);

// After a defeat: another try at the next slower speed, or at any other that left and right choose.
class RetryOffer {
 public:
  explicit RetryOffer(SettingsStore& settings) : settings_(settings) {}

  ui::Row row(std::function<void()> retry);

 private:
  double speed() const;

  SettingsStore& settings_;
  std::optional<double> chosen_;
};

}  // namespace plusone::client
