#pragma once

#include "sim/ai/memory.hpp"
#include "sim/ai/profile.hpp"
#include "sim/ai/sight.hpp"

namespace plusone {

// One decision of one computer player while it is being made. Private to ai/.
struct AiContext {
  const Fight& fight;
  const Fighter& self;
  const AiProfile& profile;
  Memory& memory;
  // Everyone's, to see whose turn it is: allies tell each other that much.
  std::span<const Memory> group;
  // As they were after each one's last thought.
  const TargetTally& turns;
  Sighting target;
  Commands& commands;

  Instant now() const { return fight.now; }
  const EnemyRules& rules() const { return fight.tuning->enemies; }
  const PatternSpec& pattern() const { return *profile.pattern; }
  const SkillSpec& spec(Move move) const { return fight.tuning->skills[move]; }

  // Unless that key is being saved for a window.
  void press(Move move) const;
  void walk(Vec2 heading) const;
  // Starts the skill's charge unless it is held.
  void hold(Move skill) const;
  // Its move that beats what the target shows.
  Move answer_to(Move shown) const;
  void think_again_by(Instant time) const;
  void give_up_turn() const;

  // More that it sees of its target, which few thoughts need.
  const Fighter& foe() const { return fight[target.id]; }
  bool is_faced() const { return fight.target_of(foe()) == &self; }
  bool foe_is_exhausted() const { return fight.stamina_share(foe()) < rules().exhausted; }
  // Its weapon cannot hurt the foe now.
  bool foe_is_untouchable() const;
  // In an unstoppable move, or ready for this one, whom it has read.
  bool foe_is_forbidding() const;
  // The foe is free, turned its way and within striking distance.
  bool is_pressed() const;
  // Pressed by a foe whom it cannot reach, so that waiting would only cost it.
  bool is_outranged() const;
  bool is_outnumbered() const;
};

// Chooses what to do next, and changes its mind for a threat or a hurt ally.
void update_plan(const AiContext& ai);

// Takes the plan one step further, or waits.
void pursue_plan(const AiContext& ai);

// Gives up the turn, and pauses before the next move.
void finish_plan(const AiContext& ai);

}  // namespace plusone
