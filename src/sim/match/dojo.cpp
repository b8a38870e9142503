#include "sim/match/dojo.hpp"

#include <algorithm>

#include "sim/match/window_drill.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone {
namespace {

FighterSetup dojo_player(const Tuning& tuning, const DojoOptions& options) {
  FighterSetup player = default_player(tuning);
  player.weapon = options.weapon;
  player.ranks = all_ranks(tuning, options.rank);
  player.mastery = options.mastery;
  player.assists = {.endless_stamina = options.endless_stamina,
                    .skills_ready = options.skills_ready,
                    .always_critical = options.forced_criticals,
                    .revives = true};
  return player;
}

FighterSetup dojo_dummy(const Tuning& tuning, const DojoOptions& options) {
  FighterSetup dummy = default_enemy(tuning);
  dummy.unit = options.dummy.value_or(dummy.unit);
  dummy.focus = options.focus;
  dummy.will = options.chain_practice ? tuning.dojo.chain_practice_will : options.will;
  dummy.ai = options.conduct == DummyConduct::stands ? Tier::none : options.tier;
  if (options.conduct == DummyConduct::guards) dummy.pattern = tuning.patterns.find(kGuardPattern);
  dummy.assists = {.meter_empties = !options.chain_practice, .revives = true};
  return dummy;
}

}  // namespace

WindowId practised_window(const Tuning& tuning, const DojoOptions& options) {
  std::vector<WindowId> own = windows_of_player(tuning, default_player(tuning).unit);
  if (options.window &&
      (!is_declared(*options.window) || std::ranges::find(own, *options.window) != own.end()))
    return *options.window;
  std::erase_if(own, [&](WindowId id) { return is_for_a_reflex(tuning, id); });
  return !own.empty() && is_declared(own.back()) ? own.back() : kNPlusOneWindow;
}

Setup dojo_setup(const Tuning& tuning, const DojoOptions& options, std::uint64_t seed) {
  FighterSetup player = dojo_player(tuning, options);
  FighterSetup dummy = dojo_dummy(tuning, options);
  if (options.conduct == DummyConduct::stands) {
    stage_drill(tuning, practised_window(tuning, options), player, dummy);
  }
  return {.seed = seed, .venue = Venue::dojo, .fighters = {player, dummy}};
}

std::vector<Input> dojo_changes(const Tuning& tuning, const Setup& running,
                                const DojoOptions& options) {
  Setup wanted = dojo_setup(tuning, options, running.seed);
  wanted.bot = running.bot;
  const auto same_units = [](const FighterSetup& a, const FighterSetup& b) {
    return a.unit == b.unit;
  };
  if (!std::equal(wanted.fighters.begin(), wanted.fighters.end(), running.fighters.begin(),
                  running.fighters.end(), same_units)) {
    return {Reset{wanted}};
  }
  return {Refit{kPlayer, wanted.fighters.front()}, Refit{kDojoDummy, wanted.fighters.back()}};
}

}  // namespace plusone
