#pragma once

#include "ai/memory.hpp"
#include "ai/sight.hpp"
#include "ai/temperament.hpp"

namespace plusone {

// One decision of one computer player while it is being made. Private to ai/.
struct Thought {
  const Fight& fight;
  const Fighter& self;
  const Temperament& temperament;
  Memory& memory;
  // Everyone's, to see whose turn it is: allies tell each other that much.
  std::span<const Memory> group;
  Sighting target;
  Commands& commands;

  Instant now() const { return fight.now; }
  const EnemyRules& rules() const { return fight.tuning->enemies; }
  const PatternSpec& pattern() const { return *temperament.pattern; }

  void press(Move move) const { commands.add(Press{move}); }
  void walk(Vec2 heading) const;
  // Starts the skill's charge unless it is held.
  void hold(Move skill) const;
  void think_again_by(Instant time) const;
  void give_up_turn() const;
  // The foe is free, turned its way and within striking distance.
  bool is_pressed() const;
  // Pressed by a foe whom it cannot reach, so that waiting would only cost it.
  bool is_outranged() const;
  bool is_outnumbered() const;
};

// Chooses what to do next, and changes its mind for a threat or a hurt ally.
void update_plan(const Thought& thought);

// Takes the plan one step further, or waits.
void pursue_plan(const Thought& thought);

// Gives up the turn, and pauses before the next move.
void finish_plan(const Thought& thought);

}  // namespace plusone
