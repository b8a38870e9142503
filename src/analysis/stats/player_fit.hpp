// The bot that times its presses like a recorded player.
#pragma once

#include "analysis/stats/session_stats.hpp"
#include "sim/ai/bot_profile.hpp"

namespace plusone::analysis {

// With fewer presses or answers than this a figure is not fitted.
inline constexpr std::size_t kFewestToFit = 5;
// With fewer than this it is, with a warning.
inline constexpr std::size_t kEnoughToFit = 30;

struct Fitted {
  Duration value{};
  // The longer side of its 95% interval.
  Duration margin{};
};

// A figure is empty for lack of data.
struct PlayerFit {
  std::optional<Fitted> bias;
  std::optional<Fitted> spread;
  std::optional<Fitted> reaction;
  // Presses aimed at the window, at full speed, and how many more were set aside as stray.
  std::size_t presses = 0;
  std::size_t strays = 0;
  // Left out, as they were made at another speed.
  std::size_t other_speeds = 0;
  // Prompt answers to a foe's charge or stance.
  std::size_t answers = 0;
  std::vector<PlayedBy> hands;
  // The one that the presses were aimed at.
  std::string window = kUsualWindow;
};

// `think` is the time between the decisions of the bot that will have the fitted reaction. The
// presses are those at `window` or, with too few of them, at N+1 or the declared window that has
// most.
PlayerFit fit_player(std::span<const SessionStats> sessions, Duration think,
                     std::string_view window = kUsualWindow);

// Figures that the user has named.
struct GivenTiming {
  std::optional<Duration> bias;
  std::optional<Duration> spread;
  std::optional<Duration> reaction;
};

struct PlayerModel {
  BotProfile bot;
  // Each figure and where it came from, and then what was left out.
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
};

// A figure is as given, or else as fitted, or else as in `defaults`.
PlayerModel player_model(const PlayerFit& fit, const BotProfile& defaults,
                         const GivenTiming& given = {});

}  // namespace plusone::analysis
