// Windows, chains and skills whose values are allowed, and yet cannot work as they were meant to.
#include <fmt/ranges.h>

#include "sim/match/entry_warnings.hpp"
#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone {
namespace {

void warn_of_extensions(const Tuning& tuning, TuningWarnings& warnings) {
  if (tuning.n_plus_one.enabled && tuning.n_plus_one.start == tuning.n_plus_one.end) {
    warnings.push_back({"n_plus_one.start",
                        "the window closes as it opens, so without a rank's or a mastery's bonus "
                        "it has no width",
                        {"n_plus_one.end"}});
  }
  if (!tuning.n_plus_two.enabled) return;
  if (tuning.n_plus_two.tolerance == 0) {
    warnings.push_back({"n_plus_two.tolerance", "the N+2 windows have no width"});
  }
  if (!has_playable(tuning, [&](const auto& spec) { return allows_n_plus_two(tuning, spec); })) {
    warnings.push_back({"n_plus_two.enabled",
                        "N+2 needs a fast or very fast weapon, and no playable weapon is one"});
  }
}

void warn_of_knockdown(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns,
                       const Checked& entry) {
  const auto hit = knockdown_hit(tuning, weapon, stuns, ChainPace::quickest);
  if (!hit) return;
  const char* outcome = can_finish_chain(tuning, weapon, stuns)
                            ? "a window opens only if the player pauses between hits"
                            : "no window opens";
  entry.warn("hits",
             fmt::format("hit {} of {} knocks down a target with the dummy's Will of {:g}, so {}; "
                         "lower \"hits\" or \"knockdown_rate\"",
                         *hit, weapon.hits, dummy_of(tuning).will, outcome),
             {entry.key("knockdown_rate"), "knockdown.limit", "knockdown.first", "knockdown.second",
              "knockdown.third", "knockdown.later", "knockdown.strength_base",
              "units.hero.strength", "units.dummy.will"});
}

// The dummy is spared this limit, so the dojo does not show it.
void warn_of_long_lock(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns,
                       const Checked& entry) {
  Duration lock = stun_of_hit(tuning, weapon, weapon.hits - 1, stuns);
  for (int earlier = weapon.hits - 1; earlier > 0; --earlier) {
    const Duration gap = gap_before(tuning, weapon, earlier);
    if (gap > stun_of_hit(tuning, weapon, earlier - 1, stuns)) break;
    lock += gap;
  }
  if (lock <= tuning.stun.longest) return;
  entry.warn("stun",
             fmt::format("its chain stuns for {:g} s on end, but stun.longest frees every foe but "
                         "a dummy after {:g} s, which narrows the window or leaves none",
                         to_seconds(lock), to_seconds(tuning.stun.longest)),
             {entry.key("hits"), entry.key("hit_to_hit"), "stun.longest"});
}

void warn_of_chain(const Tuning& tuning, const WeaponSpec& weapon, const Checked& entry) {
  if (!tuning.n_plus_one.enabled && !allows_n_plus_two(tuning, weapon)) return;
  const bool always_critical = tuning.critical.chance * hero_of(tuning).critical >= 1;
  const Stuns stuns{.critical = always_critical};
  if (stun_of_hit(tuning, weapon, weapon.hits - 1, stuns) == Duration::zero()) {
    entry.warn("stun", "its finisher does not stun, so no window opens", {"critical.stun"});
  } else if (const auto late = hit_that_comes_too_late(tuning, weapon, stuns)) {
    const Duration lifetime = combo_lifetime(tuning, stun_of_hit(tuning, weapon, *late - 2, stuns));
    entry.warn("hit_to_hit",
               fmt::format("its hits are {:g} s apart, but a combo ends {:g} s after a hit, so the "
                           "chain breaks before its finisher; raise its \"stun\" or combo.timeout",
                           to_seconds(gap_before(tuning, weapon, *late - 1)), to_seconds(lifetime)),
               {entry.key("stun"), "combo.timeout"});
  } else {
    warn_of_knockdown(tuning, weapon, stuns, entry);
    warn_of_long_lock(tuning, weapon, stuns, entry);
  }
}

void warn_of_weapon(const Tuning& tuning, const WeaponSpec& weapon, const Checked& entry) {
  warn_of_chain(tuning, weapon, entry);
  const int stamina = hero_of(tuning).stamina;
  if (weapon.playable && weapon.stamina > stamina) {
    entry.warn("stamina",
               fmt::format("an attack costs {} and the hero has {}, so every blow is a tired one",
                           weapon.stamina, stamina),
               {"units.hero.stamina"});
  }
}

void warn_of_skill(const Tuning& tuning, Move skill, const Checked& entry) {
  const UnitSpec& hero = hero_of(tuning);
  if (!has_skill(hero, skill)) return;
  const int cost = tuning.skills[skill].stamina;
  const int extending = cost + tuning.n_plus_one.extra_stamina;
  if (cost > hero.stamina) {
    entry.warn("stamina",
               fmt::format("it costs {} and the hero has {}, so the hero can never use it", cost,
                           hero.stamina),
               {"units.hero.stamina"});
  } else if (tuning.n_plus_one.enabled && extending > hero.stamina) {
    entry.warn("stamina",
               fmt::format("with n_plus_one.extra_stamina it costs {} and the hero has {}, so it "
                           "can never extend a chain",
                           extending, hero.stamina),
               {"units.hero.stamina", "n_plus_one.extra_stamina"});
  }
}

bool has_any(const HitOverrides& own) {
  return own.startup || own.recovery || own.stun || own.damage || own.knockdown_rate || own.reach ||
         own.stamina;
}

void warn_of_spare_hits(const WeaponSpec& weapon, const Checked& entry) {
  for (auto index = static_cast<std::size_t>(weapon.hits); index < weapon.chain.size(); ++index) {
    if (!has_any(weapon.chain[index])) continue;
    entry.warn("hits", fmt::format("is {}, so \"hit{}\" is never swung", weapon.hits, index + 1),
               {entry.key(fmt::format("hit{}", index + 1))});
  }
}

void warn_of_declared(const Tuning& tuning, const WindowSpec& window, const Checked& entry) {
  if (!window.enabled) return;
  if (window.damage != 1 && window.makes_move == MakesMove::no) {
    entry.warn("damage", "has no effect while \"makes_move\" is no", {entry.key("makes_move")});
  }
  if (window.after && !window_spec(tuning, *window.after).enabled) {
    entry.warn("after", "names a window that is not enabled, so this one never opens");
  }
  const std::optional<Move> on = single_move(window.on);
  const bool needs_blow = window.anchor != WindowAnchor::charged;
  if (on && needs_blow && !tuning.skills[*on].strikes() &&
      style_of(tuning, *on) != MoveStyle::riposte) {
    entry.warn("on", "names a skill that strikes no blow, so the window never opens");
  } else if (on && !needs_blow && tuning.skills[*on].instant) {
    entry.warn("on", "names a skill that is never charged, so the window never opens");
  }
  const std::optional<Move> key = single_move(*window.press);
  if (key && window.who == WindowOwner::player && !has_skill(hero_of(tuning), *key)) {
    entry.warn("press", "names a skill that the hero lacks, so no key presses it",
               {"units.hero.skills"});
  }
}

// The spans of the player's openings with this weapon, on a target without Focus.
std::vector<Window> player_windows(const Tuning& tuning, WindowId id, const WeaponSpec& weapon) {
  const WindowSpec& spec = tuning.windows[id];
  const Duration span = usual_span(tuning, spec, weapon);
  if (id != kNPlusTwoWindow) {
    const std::optional<Window> window = window_of(tuning, id, weapon, span);
    return window ? std::vector{*window} : std::vector<Window>{};
  }
  if (!allows_n_plus_two(tuning, weapon)) return {};
  return {n_plus_two_window(tuning, weapon, span, NPlusTwoHit::first),
          n_plus_two_window(tuning, weapon, span, NPlusTwoHit::second)};
}

void warn_of_no_frame(const Tuning& tuning, WindowId id, TuningWarnings& warnings) {
  if (tuning.target.fps == 0 || !window_spec(tuning, id).enabled) return;
  std::vector<std::string> weapons;
  std::vector<std::string> related{"target.fps", edge_keys(tuning, id, nullptr).second};
  std::size_t playable = 0;
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    if (!weapon.playable) continue;
    ++playable;
    const auto lacks_frame = [&](Window window) {
      return frames_in(tuning.target, window)->count() == 0;
    };
    if (std::ranges::none_of(player_windows(tuning, id, weapon), lacks_frame)) continue;
    weapons.push_back(weapon.name);
    const auto [start, end] = edge_keys(tuning, id, &weapon);
    related.insert(related.end(), {start, end});
  }
  if (weapons.empty()) return;
  const std::string with =
      weapons.size() == playable ? "" : fmt::format(" with: {}", fmt::join(weapons, ", "));
  warnings.push_back({edge_keys(tuning, id, nullptr).first,
                      fmt::format("at {:g} fps {} lies between two frames, so nobody can hit it{}",
                                  tuning.target.fps, tuning.windows[id].title, with),
                      std::move(related)});
}

}  // namespace

void warn_of_moves(const Tuning& tuning, TuningWarnings& warnings) {
  warn_of_extensions(tuning, warnings);
  for (const WindowSpec& window : declared_windows(tuning)) {
    warn_of_declared(tuning, window, {"windows." + window.name, warnings});
  }
  for (const WindowId id : tuning.windows.ids()) warn_of_no_frame(tuning, id, warnings);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    const Checked entry{"weapons." + weapon.name, warnings};
    warn_of_weapon(tuning, weapon, entry);
    warn_of_spare_hits(weapon, entry);
  }
  for (const Move skill : every_skill(tuning)) {
    warn_of_skill(tuning, skill, {"skills." + tuning.skills[skill].name, warnings});
  }
}

}  // namespace plusone
