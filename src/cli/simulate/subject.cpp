#include "cli/simulate/subject.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "analysis/lab/drill.hpp"
#include "cli/simulate/hands.hpp"
#include "cli/simulate/loadout_flags.hpp"
#include "cli/simulate/values.hpp"
#include "io/scenario/scenario.hpp"
#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_files.hpp"
#include "io/tuning/warnings.hpp"
#include "meta/adventure/gear.hpp"

namespace plusone::cli {
namespace {

constexpr double kLongestLimit = 360'000;

WindowId window_from(const SimulateFlags& flags, const Tuning& tuning) {
  if (flags.timed_window)
    return flag_choice<WindowId>("window", *flags.timed_window, tuning.windows.names());
  return flags.n_plus_two ? kNPlusTwoWindow : kNPlusOneWindow;
}

FighterSetup plain_player(const SimulateFlags& flags, const Tuning& tuning) {
  FighterSetup player = default_player(tuning);
  if (flags.unit) player.unit = flag_choice<UnitId>("unit", *flags.unit, tuning.units.names());
  if (flags.trip.weapon) player.weapon = loadout_from(flags.trip, tuning).weapons[0];
  return player;
}

lab::Experiment drill_from(const SimulateFlags& flags, const SharedTuning& tuning) {
  const WindowId window = window_from(flags, *tuning);
  SharedTuning values = tuning;
  if (window == kNPlusTwoWindow) values = with_values(*tuning, {{kNPlusTwoKey, true}});
  FighterSetup player = plain_player(flags, *values);
  // A unit's own window is drilled as that unit.
  for (const WindowId id : lab::windows_leading_to(*values, window)) {
    if (!flags.unit) player.unit = single_unit(values->windows[id].who).value_or(player.unit);
  }
  return lab::drill_experiment(values, player, window);
}

// UNIT[:TIER][:COUNT]. Returns it in words.
std::string add_foes(std::string_view text, const Tuning& tuning,
                     std::vector<FighterSetup>& fighters) {
  const std::vector<std::string> parts = split_at(':', text);
  FighterSetup foe{.unit = flag_choice<UnitId>("unit", parts.front(), tuning.units.names())};
  std::int64_t count = 1;
  for (const std::string& part : std::span(parts).subspan(1)) {
    if (part.find_first_of("-0123456789") == 0) {
      count = whole_from("--against", part, 1, io::kMaxFighters - 1);
    } else {
      foe.ai = flag_choice<Tier>("tier", part, kNamesOf<Tier>);
    }
  }
  fighters.insert(fighters.end(), static_cast<std::size_t>(count), foe);
  if (fighters.size() > io::kMaxFighters) {
    throw Error({"--against"}, fmt::format("a fight has at most {} fighters", io::kMaxFighters));
  }
  return fmt::format("{}{}{}", count > 1 ? fmt::format("{} x ", count) : "",
                     tuning.units[foe.unit].name,
                     foe.ai ? fmt::format(" ({})", name_of(*foe.ai)) : "");
}

lab::Experiment duel_from(const SimulateFlags& flags, const SharedTuning& tuning) {
  std::vector<FighterSetup> fighters{plain_player(flags, *tuning)};
  std::vector<std::string> foes;
  foes.reserve(flags.against.size());
  for (const std::string& text : flags.against) foes.push_back(add_foes(text, *tuning, fighters));
  return {.title = fmt::format("{} against {}", tuning->units[fighters.front().unit].name,
                               fmt::join(foes, ", ")),
          .tuning = tuning,
          .stage = [fighters](const Tuning& values) {
            Setup setup{.venue = Venue::arena, .fighters = fighters};
            line_up(values, setup.fighters);
            return setup;
          }};
}

// The default length suits a script, but would cut off nearly every fight that can be won.
Subject scenario_subject(const std::filesystem::path& file, const Tuning& content,
                         std::span<const io::TuningLayer> overrides) {
  const auto document = std::make_shared<const io::Document>(file);
  const io::Scenario scenario = io::read_scenario(document, content, overrides);
  Subject subject{lab::match_experiment(printable(scenario.name), scenario.tuning, scenario.setup)};
  if (document->root().find("seconds") || lab::is_practice(*scenario.tuning, scenario.setup)) {
    subject.experiment.time_limit = scenario.length;
  }
  subject.seed = scenario.setup.seed;
  subject.warnings = scenario.warnings;
  return subject;
}

// What of a loadout follows from the tuning.
Loadout tuned_loadout(Loadout loadout, const SimulateFlags& flags, const Tuning& tuning,
                      RouteId route) {
  loadout.gnomes = gnomes_from(flags.gnomes, tuning);
  if (flags.seasoned) {
    const lab::Seasoning seasoning = lab::seasoning_for(tuning, route);
    if (!flags.trip.level) loadout.level = seasoning.level;
    if (!flags.trip.armor) loadout.armor.rating = seasoning.armor;
  }
  return loadout;
}

lab::Experiment route_from(const SimulateFlags& flags, const SharedTuning& tuning) {
  const Journey journey = journey_from(flags.trip, *tuning);
  const Loadout loadout = full_loadout(flags, flags.trip, *tuning);
  const bool boss_alone = journey.first_wave > tuning->routes[journey.route].waves[journey.length];
  lab::Experiment experiment = lab::adventure_experiment(
      tuning, tuned_loadout(loadout, flags, *tuning, journey.route), journey);
  // So that a swept value plays as it would with --set.
  experiment.stage = [=](const Tuning& values) {
    return adventure_setup(values, tuned_loadout(loadout, flags, values, journey.route),
                           boss_alone ? journey_from(flags.trip, values) : journey);
  };
  return experiment;
}

std::vector<std::string> listed_or(const SimulateFlags::Text& list, std::vector<std::string> all) {
  if (list) return split_at(',', *list);
  return all;
}

lab::Grid grid_from(const SimulateFlags& flags, const Tuning& tuning) {
  RouteFlags trip = flags.trip;
  trip.weapon = trip.effect = std::nullopt;
  if (!trip.length && !trip.wave) trip.wave = "boss";
  lab::Grid grid{.loadout = full_loadout(flags, trip, tuning), .level = trip.level};
  if (trip.second_weapon) grid.second_weapon = grid.loadout.weapons[1];
  if (trip.armor) grid.armor = grid.loadout.armor.rating;
  for (const std::string& route : listed_or(flags.trip.route, tuning.routes.names())) {
    trip.route = route;
    grid.journeys.push_back(journey_from(trip, tuning));
  }
  for (const std::string& name : listed_or(flags.trip.weapon, tuning.weapons.names())) {
    const auto weapon = flag_choice<WeaponId>("weapon", name, tuning.weapons.names());
    if (flags.trip.weapon || tuning.weapons[weapon].playable) grid.weapons.push_back(weapon);
  }
  for (const std::string& name : listed_or(flags.trip.effect, tuning.effects.names())) {
    if (const auto effect = loadout_from({.effect = name}, tuning).armor.effect) {
      grid.effects.push_back(*effect);
    }
  }
  return grid;
}

Subject bare_subject(const SimulateFlags& flags, std::span<const io::TuningLayer> overrides) {
  const SharedTuning content = io::load_content();
  if (flags.scenario) return scenario_subject(*flags.scenario, *content, overrides);
  const SharedTuning tuning = io::apply_layers(*content, overrides);
  Subject subject{.warnings = io::warning_messages(*tuning, overrides)};
  if (flags.grid) {
    subject.experiment.tuning = tuning;
    subject.grid = grid_from(flags, *tuning);
  } else if (flags.drill) {
    subject.experiment = drill_from(flags, tuning);
  } else {
    subject.experiment =
        flags.against.empty() ? route_from(flags, tuning) : duel_from(flags, tuning);
  }
  return subject;
}

}  // namespace

Subject subject_from(const SimulateFlags& flags, const SharedOptions& shared) {
  const auto overrides = io::load_overrides(shared.tuning_file, shared.sets);
  Subject subject = bare_subject(flags, overrides);
  subject.overrides = overrides;
  lab::Experiment& experiment = subject.experiment;
  experiment.window = window_from(flags, *experiment.tuning);
  if (!flags.grid && !flags.trip.route) {
    experiment.stage = [flags, bare = experiment.stage](const Tuning& values) {
      Setup setup = bare(values);
      equip_player(flags, values, setup);
      return setup;
    };
  }
  if (flags.seconds) {
    experiment.time_limit =
        from_seconds(number_from("--seconds", *flags.seconds, 0.001, kLongestLimit));
  }

  choose_hands(flags, subject);
  return subject;
}

}  // namespace plusone::cli
