#include "analysis/handoff/frame_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/handoff/move_trial.hpp"
#include "sim/ai/sparring.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/rules/defense.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::analysis {
namespace {

// Longer than any move with its stun and its windows.
constexpr Duration kOutlastsAnyMove = std::chrono::hours(1);
constexpr double kUnshakableWill = 100;

// The values, without what would spoil a measurement on this target.
Tuning for_trials(Tuning tuning, UnitId target) {
  for (UnitSpec& unit : tuning.units.entries) {
    unit.quirk.reset();
    unit.heals = std::max(unit.heals, 1);
  }
  tuning.units.entries[static_cast<std::size_t>(target)].practice = true;
  // No trial hits a window, and yet one that follows another must show.
  for (WindowSpec& window : tuning.windows.entries) window.after.reset();
  return tuning;
}

// Each hit of a chain can then wait until the last is over.
Tuning at_leisure(Tuning tuning) {
  tuning.combo.timeout = kOutlastsAnyMove;
  return tuning;
}

// The target has a shield that never fails, and its stances wait for any blow.
Tuning with_shield(Tuning tuning, UnitId target) {
  UnitSpec& unit = tuning.units.entries[static_cast<std::size_t>(target)];
  unit.practice = false;
  unit.block = tuning.defense.cap = kPercentDie;
  tuning.armor.from[ArmorClass::heavy] = 0;
  tuning.stamina.bands = {};
  for (SkillSpec& skill : tuning.skills.entries) skill.lasts = kOutlastsAnyMove;
  return tuning;
}

struct TrialTunings {
  TrialTunings(const Tuning& tuning, UnitId target)
      : as_played(std::make_shared<const Tuning>(for_trials(tuning, target))),
        open(std::make_shared<const Tuning>(at_leisure(*as_played))),
        shielded(std::make_shared<const Tuning>(with_shield(*open, target))) {}

  SharedTuning as_played;
  SharedTuning open;
  SharedTuning shielded;
};

std::optional<Advantage> advantage_if(const SeenMove& seen, Outcome outcome) {
  if (!seen.contact || seen.contact->hit.outcome != outcome) return std::nullopt;
  return Advantage{seen.contact->user_free, seen.contact->target_free};
}

std::optional<Duration> unless_zero(Duration time) {
  return time > Duration::zero() ? std::optional(time) : std::nullopt;
}

void note_figures(const SkillSpec& spec, const SeenMove& seen, MoveFrames& frames) {
  frames.charge = seen.charge;
  frames.wind_up = unless_zero(seen.committed - seen.pressed);
  frames.startup = seen.took_effect - seen.committed;
  frames.recovery = seen.ended - seen.took_effect;
  frames.cost = seen.began->stamina;
  if (frames.move != Move::attack) frames.cooldown = seen.cooldown;
  frames.stance = seen.stance;
  if (spec.strikes() || spec.heals == HealTarget::ally) frames.reach = seen.reach;
  if (spec.invulnerable_until > Duration::zero())
    frames.invulnerable = {spec.invulnerable_from, spec.invulnerable_until};
  frames.on_hit = advantage_if(seen, Outcome::landed);
  if (frames.on_hit) {
    frames.stun = seen.contact->hit.stun;
    if (seen.contact->hit.projectile) frames.flight = seen.contact->at - seen.took_effect;
  } else if (spec.strikes()) {
    frames.note = "misses a foe who stands in front";
  }
}

class FrameMeasurer {
 public:
  FrameMeasurer(const Tuning& tuning, const FrameQuery& query)
      : tuning_(tuning),
        query_(query),
        hero_(tuning.units.find(kHeroUnit).value()),
        dummy_(tuning.units.find(kDummyUnit).value()),
        on_dummy_(tuning, dummy_),
        on_hero_(tuning, hero_),
        blocking_stance_(first_skill(tuning, hero_of(tuning), [](const SkillSpec& skill) {
          return !skill.strikes() && std::ranges::any_of(skill.against.items, is_defended);
        })) {}

  void add_chain(WeaponId weapon, std::vector<MoveFrames>& rows) const {
    const FighterSetup user = hero_with(weapon);
    MoveTrial trial = trial_of(user, Move::attack);
    const std::size_t first = rows.size();
    for (int earlier = 0; earlier < tuning_.weapons[weapon].hits; ++earlier) {
      MoveFrames& frames = rows.emplace_back(measured(trial, user, Move::attack));
      frames.chain = earlier;
      frames.name = fmt::format("hit{}", earlier + 1);
    }
    note_quickest_pace(user, std::span(rows).subspan(first));
  }

  MoveFrames skill(const FighterSetup& user, Move move) const {
    MoveTrial trial = trial_of(user, move);
    MoveFrames frames = measured(trial, user, move);
    if (user.side == Side::player) add_answered_windows(user, frames);
    note_quickest_pace(user, {&frames, 1});
    return frames;
  }

  FighterSetup hero_with(WeaponId weapon) const {
    return {.unit = hero_,
            .side = Side::player,
            .weapon = weapon,
            .mastery = query_.mastery,
            .assists = {.endless_stamina = true}};
  }

  // The first unit that has the skill, in the phase that uses it.
  FighterSetup user_of(Move skill) const {
    for (const UnitId id : tuning_.units.ids()) {
      if (id == dummy_ || !has_skill(tuning_.units[id], skill)) continue;
      FighterSetup user{.unit = id, .assists = {.endless_stamina = true}};
      for (const PatternId phase : phases_of(tuning_, tuning_.units[id].pattern)) {
        const PatternSpec& pattern = tuning_.patterns[phase];
        const bool uses_it =
            std::ranges::count(pattern.moves, skill) > 0 || pattern.far_move == skill;
        if (uses_it && !user.pattern) user.pattern = phase;
      }
      return user;
    }
    return hero_with(hero_of(tuning_).weapon);
  }

 private:
  const TrialTunings& tunings_for(const FighterSetup& user) const {
    return user.side == Side::player ? on_dummy_ : on_hero_;
  }

  // As in the dojo, or nearer for a move that does not reach so far.
  double distance_for(const FighterSetup& user, Move move) const {
    const WeaponSpec& weapon = tuning_.weapons[user.weapon_in_hand(tuning_)];
    double distance = std::min(tuning_.field.start_distance, weapon.reach);
    for (int earlier = 0; earlier < weapon.hits; ++earlier)
      distance = std::min(distance, chain_hit(tuning_, weapon, earlier).reach);
    const double range = tuning_.skills[move].range;
    return range > 0 ? std::min(distance, range) : distance;
  }

  MoveTrial trial_under(SharedTuning tuning, FighterSetup user, Move move,
                        std::optional<double> will) const {
    const bool is_hero = user.side == Side::player;
    user.position = Vec2{};
    const FighterSetup target{.unit = is_hero ? dummy_ : hero_,
                              .side = is_hero ? Side::enemy : Side::player,
                              .focus = query_.focus,
                              .will = will,
                              .position = Vec2{distance_for(user, move), 0},
                              .ai = Tier::none,
                              .assists = {.endless_stamina = true, .skills_ready = true}};
    return {std::move(tuning), user, target, query_.critical};
  }

  // On a target that stays on its feet.
  MoveTrial trial_of(const FighterSetup& user, Move move) const {
    return trial_under(tunings_for(user).open, user, move, kUnshakableWill);
  }

  MoveFrames measured(MoveTrial& trial, const FighterSetup& user, Move move) const {
    const SkillSpec& spec = tuning_.skills[move];
    MoveFrames frames{user.unit, user.weapon_in_hand(tuning_), move, 0, spec.name};
    if (spec.strikes()) measure_blocked(trial.under(tunings_for(user).shielded), frames);
    const SeenMove seen = trial.make(move);
    if (!seen.began) {
      frames.note = "cannot be made";
      return frames;
    }
    note_figures(spec, seen, frames);
    for (const Attempt& opening : seen.openings) {
      if (follows_one_of(seen.openings, opening.id)) add_window(opening, frames);
    }
    return frames;
  }

  void measure_blocked(MoveTrial trial, MoveFrames& frames) const {
    frames.on_block = advantage_if(MoveTrial(trial).make(frames.move), Outcome::block);
    if (!blocking_stance_) return;
    trial.put_target_in(*blocking_stance_);
    frames.on_stance = advantage_if(trial.make(frames.move), Outcome::defended);
  }

  bool follows_one_of(const std::vector<Attempt>& openings, WindowId id) const {
    for (auto after = tuning_.windows[id].after; after; after = tuning_.windows[*after].after) {
      if (std::ranges::count(openings, *after, &Attempt::id) == 0) return false;
    }
    return true;
  }

  void add_window(const Attempt& opening, MoveFrames& frames) const {
    std::string name = tuning_.windows[opening.id].name;
    const bool is_listed = std::ranges::count(frames.windows, opening.id, &MoveWindow::id) > 0;
    if (opening.id == kNPlusTwoWindow) {
      name += is_listed ? "_second" : "_first";
    } else if (is_listed) {
      return;
    }
    frames.windows.push_back({opening.id, std::move(name), *opening.window});
  }

  std::vector<Move> blows_that_open(const WindowSpec& spec, WeaponId weapon) const {
    return presses_that_open(tuning_, spec, dummy_of(tuning_), tuning_.weapons[weapon]);
  }

  // The player's own if that will do. A bow, for one, strikes no heavy blow.
  WeaponId weapon_to_open(const WindowSpec& spec, WeaponId own) const {
    if (!blows_that_open(spec, own).empty()) return own;
    for (const WeaponId other : tuning_.weapons.ids()) {
      if (!blows_that_open(spec, other).empty()) return other;
    }
    return own;
  }

  // A sparring partner opens each window that asks for this very move.
  void add_answered_windows(const FighterSetup& user, MoveFrames& frames) const {
    for (const WindowSpec& spec : declared_windows(tuning_)) {
      if (single_move(*spec.press) != frames.move || !is_opened_by_foe(*spec.anchor)) continue;
      const WindowId id = id_of(tuning_, spec);
      FighterSetup player = user;
      player.focus = query_.focus;
      FighterSetup partner{.unit = dummy_, .weapon = weapon_to_open(spec, frames.weapon)};
      stage_drill(tuning_, id, player, partner);
      const std::vector<Move> blows = blows_that_open(spec, *partner.weapon);
      if (blows.empty()) continue;
      player.position = Vec2{};
      partner.position = Vec2{distance_for(partner, blows.front()), 0};
      MoveTrial trial(on_hero_.as_played, partner, player, query_.critical);
      for (const Event& event : trial.rush(blows)) {
        const Attempt* opened = attempt_opened_by(event);
        if (opened && opened->id == id && opened->by == kPlayer) add_window(*opened, frames);
      }
    }
  }

  // The same moves once more, as a player would make them, on a target with its own Will.
  void note_quickest_pace(FighterSetup user, std::span<MoveFrames> rows) const {
    if (!rows.front().on_hit) return;
    user.assists.skills_ready = true;
    const std::vector<Move> moves(rows.size(), rows.front().move);
    MoveTrial trial = trial_under(tunings_for(user).as_played, user, moves.front(), std::nullopt);
    std::size_t landed = 0;
    for (const Event& event : trial.rush(moves)) {
      const Hit* hit = event.as<Hit>();
      if (hit == nullptr || landed == rows.size()) continue;
      MoveFrames& frames = rows[landed++];
      const bool is_too_late = hit->combo != static_cast<int>(landed);
      if (!is_too_late && !hit->knockdown) continue;
      frames.note = is_too_late ? "comes too late to join the combo" : "knocks the target down";
      return;
    }
  }

  const Tuning& tuning_;
  FrameQuery query_;
  UnitId hero_;
  UnitId dummy_;
  TrialTunings on_dummy_;
  TrialTunings on_hero_;
  std::optional<Move> blocking_stance_;
};

}  // namespace

std::vector<MoveFrames> measure_frames(const Tuning& tuning, const FrameQuery& query) {
  const FrameMeasurer measurer(tuning, query);
  const auto is_wanted = [&](WeaponId weapon) { return query.weapon.value_or(weapon) == weapon; };
  const std::vector<Move> own = skills_of(tuning, hero_of(tuning));
  std::vector<MoveFrames> rows;
  for (const WeaponId weapon : tuning.weapons.ids()) {
    if (!is_wanted(weapon)) continue;
    measurer.add_chain(weapon, rows);
    const bool is_heros = tuning.weapons[weapon].playable || weapon == hero_of(tuning).weapon;
    if (!is_heros && !query.all_weapons && !query.weapon) continue;
    for (const Move skill : own) rows.push_back(measurer.skill(measurer.hero_with(weapon), skill));
  }
  for (const Move skill : every_skill(tuning)) {
    if (std::ranges::count(own, skill) > 0) continue;
    const FighterSetup user = measurer.user_of(skill);
    if (is_wanted(user.weapon_in_hand(tuning))) rows.push_back(measurer.skill(user, skill));
  }
  return rows;
}

}  // namespace plusone::analysis
