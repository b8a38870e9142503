#include "client/modes/adventure/speed_assist.hpp"

#include <algorithm>

#include "wording/numbers.hpp"

namespace plusone::client {
namespace {

constexpr std::array kAssistSpeeds{0.5, 0.75, 1.0};

// Going round. The setting need not be one of the steps.
double next_assist_speed(double speed, int step) {
  if (step > 0) {
    const auto above = std::ranges::upper_bound(kAssistSpeeds, speed);
    return above == kAssistSpeeds.end() ? kAssistSpeeds.front() : *above;
  }
  const auto from = std::ranges::lower_bound(kAssistSpeeds, speed);
  return from == kAssistSpeeds.begin() ? kAssistSpeeds.back() : *std::prev(from);
}

std::string assist_speed_text(double speed) {
  return speed == 1 ? "full speed" : tuned_percent(speed) + " speed";
}

void set_game_speed(SettingsStore& settings, double speed) {
  settings.change([speed](io::Settings& to) { to.game_speed = speed; });
}

}  // namespace

ui::Row game_speed_row(SettingsStore& settings) {
  return {.label = "Play at",
          .value = assist_speed_text(settings->game_speed),
          .change = [&settings](int step) {
            set_game_speed(settings, next_assist_speed(settings->game_speed, step));
          }};
}

double RetryOffer::speed() const {
  return chosen_.value_or(next_assist_speed(settings_->game_speed, -1));
}

ui::Row RetryOffer::row(std::function<void()> retry) {
  return {.label = "Try again at",
          .value = assist_speed_text(speed()),
          .change = [this](int step) { chosen_ = next_assist_speed(speed(), step); },
          .choose =
              [this, retry = std::move(retry)] {
                set_game_speed(settings_, speed());
                chosen_.reset();
                retry();
              }};
}

}  // namespace plusone::client
