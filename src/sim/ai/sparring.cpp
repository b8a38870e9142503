#include "sim/ai/sparring.hpp"

#include <utility>

#include "sim/ai/footwork.hpp"

namespace plusone {
namespace {

constexpr std::chrono::milliseconds kGlance{50};
// No dice stand between the player and the window, and no wound changes the next try.
constexpr Forced kSureBlow{.critical = false,
                           .location = Location::torso,
                           .defense_roll = kPercentDie,
                           .wound_roll = kPercentDie};

bool is_ready_for_more(const Fight& fight, const Fighter& self, const Fighter& player) {
  return self.can_act(fight.now) && self.queue.count == 0 && !self.pending &&
         self.combo.hits == 0 && fight.projectiles.empty() && player.standing() &&
         player.openings.empty() && !player.stunned(fight.now) &&
         !player.stun.immunity.covers(fight.now);
}

// A blow that the player's answer is still cooling down for would be a miss that is nobody's fault.
bool awaits_answer(const Fight& fight, const WindowSpec& window) {
  const std::optional<Move> key = single_move(*window.press);
  return key && fight.tuning->skills[*key].reflex &&
         fight.cooldown_left(fight.player(), *key) > Duration::zero();
}

// Uneven, so that the player answers the blow and not a beat.
void rest(const Fight& fight, Memory& memory) {
  memory.pause_ends =
      fight.now + scaled(fight.tuning->dojo.sparring_rest, memory.random.between(0.5, 1.5));
}

}  // namespace

std::vector<Move> presses_that_open(const Tuning& tuning, const WindowSpec& window,
                                    const UnitSpec& unit, const WeaponSpec& weapon) {
  if (window.on == MoveFilter::finisher) {
    std::vector<Move> chain(static_cast<std::size_t>(weapon.hits), Move::attack);
    return chain;
  }
  std::optional<Move> move = single_move(window.on);
  if (!move && window.anchor == WindowAnchor::charged) move = single_move(*window.press);
  const bool needs_skill = window.on == MoveFilter::skill || window.anchor == WindowAnchor::charged;
  if (needs_skill && move.value_or(Move::attack) == Move::attack) {
    move = main_skill(tuning, unit);
    if (!move) return {};
  }
  const auto opens_it = [&](const SkillSpec& skill) {
    return skill.strikes() && window.is_against(class_with(skill, weapon.ranged));
  };
  if (!move && !opens_it(tuning.skills[Move::attack])) {
    move = first_skill(tuning, unit, opens_it);
    if (!move) return {};
  }
  return {move.value_or(Move::attack)};
}

Commands spar(const Fight& fight, const Fighter& self, Memory& memory) {
  const Tuning& tuning = *fight.tuning;
  const Fighter& player = fight.player();
  const WindowSpec& window = tuning.windows[*self.setup.spars_for];
  const std::vector<Move> presses =
      presses_that_open(tuning, window, fight.unit(self), fight.weapon(self));
  if (!std::exchange(memory.playing, true)) rest(fight, memory);
  memory.next_thought = fight.now + kGlance;
  // It counts the presses made in this round.
  std::size_t& made = memory.pattern_step;
  if (made >= presses.size() || !self.standing() || self.stunned(fight.now)) made = 0;

  Commands commands;
  Vec2 heading;
  if (presses.empty() || !is_opened_by_foe(*window.anchor)) {
    made = 0;
  } else if (made == 0 && !is_ready_for_more(fight, self, player)) {
    rest(fight, memory);
  } else if (made == 0 &&
             fight.distance(self, player) > fight.reach(self, presses.front()) * kReachUsed) {
    heading = close_in(fight, self, sight(fight, self, player, {}));
  } else if (fight.now >= memory.pause_ends && (made > 0 || !awaits_answer(fight, window))) {
    commands.add(Press{presses[made++], kSureBlow});
  }
  if (is_new_heading(self.motion.heading, heading)) commands.add(Walk{heading});
  return commands;
}

}  // namespace plusone
