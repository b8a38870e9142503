#include "analysis/lab/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/lab/drill.hpp"
#include "base/words.hpp"
#include "meta/adventure/gear.hpp"
#include "sim/ai/timing_error.hpp"
#include "wording/names.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_limit(Activity activity) {
  if (is_drill(activity)) return 1min;
  return activity == Activity::adventure ? 2h : 10min;
}

std::optional<BotProfile> bot_for(const Tuning& tuning, const Setup& setup,
                                  const BotOverrides& hands) {
  const bool has_own_mind = setup.fighters.front().names_a_tier();
  if (has_own_mind && !setup.bot && hands == BotOverrides{}) return std::nullopt;
  const BotProfile own = setup.bot.value_or(default_bot(tuning));
  BotProfile bot =
      with_given(hands.person.value_or(own), {hands.bias, hands.spread, hands.reaction});
  bot.style = hands.style.value_or(own.style);
  return bot;
}

std::string gear_text(const Tuning& tuning, const Loadout& loadout) {
  std::string text =
      fmt::format("level {}, {}", loadout.level, tuning.weapons[loadout.weapons[0]].name);
  if (loadout.weapons[1] != loadout.weapons[0]) {
    text += fmt::format(" and {}", tuning.weapons[loadout.weapons[1]].name);
  }
  text += fmt::format(", {} armor", name_of(loadout.armor.rating));
  if (const auto effect = loadout.armor.effect) {
    text += fmt::format(" with {}", tuning.effects[*effect].name);
  }
  if (const std::size_t gnomes = loadout.gnomes.size(); gnomes > 0) {
    text += fmt::format(", {}", counted(gnomes, "gnome"));
  }
  return text;
}

}  // namespace

Experiment drill_experiment(const SharedTuning& tuning, const FighterSetup& player,
                            WindowId window) {
  const auto title_for = [player, window](const Tuning& values) {
    return fmt::format("{} drill: {}", one_line(window_title(values, window)),
                       values.weapons[player.weapon_in_hand(values)].name);
  };
  return {.title = title_for(*tuning),
          .activity = window == kNPlusTwoWindow ? Activity::n_plus_two_drill : Activity::drill,
          .tuning = tuning,
          .stage = [=](const Tuning& values) { return drill_setup(values, player, window); },
          .title_for = title_for,
          .window = window};
}

Experiment match_experiment(std::string title, const SharedTuning& tuning, const Setup& setup) {
  return {.title = std::move(title),
          .activity = setup.journey ? Activity::adventure : Activity::duel,
          .tuning = tuning,
          .stage = [setup](const Tuning& /*values*/) { return setup; }};
}

std::string journey_text(const Tuning& tuning, const Journey& journey) {
  const RouteSpec& route = tuning.routes[journey.route];
  if (journey.first_wave > route.waves[journey.length]) return tuning.units[route.boss].name;
  return fmt::format(
      "{} ({}{})", route.name, name_of(journey.length),
      journey.first_wave > 1 ? fmt::format(", from wave {}", journey.first_wave) : "");
}

Experiment adventure_experiment(const SharedTuning& tuning, const Loadout& loadout,
                                const Journey& journey) {
  const auto title_for = [=](const Tuning& values) {
    return fmt::format("{}: {}", journey_text(values, journey), gear_text(values, loadout));
  };
  return {.title = title_for(*tuning),
          .activity = Activity::adventure,
          .tuning = tuning,
          .stage = [=](const Tuning& values) { return adventure_setup(values, loadout, journey); },
          .title_for = title_for};
}

RunSetup case_of(const Experiment& experiment, const SharedTuning& tuning) {
  RunSetup made{experiment.activity, tuning, experiment.stage(*tuning)};
  made.setup.bot = bot_for(*tuning, made.setup, experiment.hands);
  made.time_limit = experiment.time_limit.value_or(usual_limit(made.activity));
  made.window = experiment.window;
  return made;
}

bool is_practice(const Tuning& tuning, const Setup& setup) {
  return !setup.journey && std::ranges::all_of(setup.fighters, [&](const FighterSetup& fighter) {
    return fighter.side == Side::player || tuning.units[fighter.unit].practice ||
           fighter.assists.revives;
  });
}

}  // namespace plusone::lab
