// The bot that times its presses like a recorded player.
#pragma once

#include "analysis/stats/presses.hpp"

namespace plusone::analysis {

// With fewer presses or answers than this, a fit comes with a warning.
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
  std::optional<HumanTraits> human;
  std::optional<Fitted> reaction;
  // Presses aimed at the window, at full speed, and the chances that had none.
  std::size_t presses = 0;
  std::size_t missing = 0;
  // Left out, as they were made at another speed.
  std::size_t other_speeds = 0;
  // Prompt answers to a foe's charge or stance.
  std::size_t answers = 0;
  std::vector<PlayedBy> hands;
  // The one that the presses were aimed at.
  std::string window = kUsualWindow;
};

// `think` is the time between the decisions of the bot that will have the fitted reaction.
PlayerFit fit_player(const PersonsPresses& person, Duration think);

// How the spread grows, the tails and the lapses, as a sentence.
std::string traits_in_words(const HumanTraits& traits);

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
