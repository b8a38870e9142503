#pragma once

#include "sim/combat/state/body_index.hpp"
#include "sim/combat/state/fighter_set.hpp"
#include "sim/combat/state/target_tally.hpp"
#include "sim/combat/state/timetable.hpp"

namespace plusone {

// Who needs a look, so that a moment costs as much as happens in it, however many stand by or lie
// dead. It is no part of a fight's state: it all follows from the fighters.
//
// The referee brings it up to date after each change. In the middle of one, and in a fight that is
// only re-enacted, it is behind, so a loop there takes `perhaps` and tests each fighter.
struct Roster {
  // Due now, or handed out to be changed, since the referee last looked at them.
  FighterSet touched;
  // Looked at by the referee since the minds last did.
  FighterSet revised;

  FighterSet living;
  EnumArray<Side, FighterSet> living_on;
  FighterSet with_quirk;
  FighterSet in_startup;
  FighterSet with_pending_skill;
  FighterSet moving;
  TargetTally combos;

  // When each next changes by itself.
  Timetable moments;
  BodyIndex bodies;

  void enrol(const Fighter& fighter, bool has_quirk) {
    const FighterId id = fighter.id;
    for (FighterSet* set :
         {&touched, &revised, &living, &with_quirk, &in_startup, &with_pending_skill, &moving})
      set->make_room_for(id);
    for (FighterSet& side : living_on.items) side.make_room_for(id);
    moments.make_room_for(id);
    combos.make_room_for(id);
    bodies.drop();
    living.insert(id);
    living_on[fighter.side()].insert(id);
    with_quirk.set(id, has_quirk);
    touch(id);
  }

  void touch(FighterId id) { touched.insert(id); }
  // One of the sets above, and all who may have joined it since.
  FighterUnion perhaps(const FighterSet& set) const { return {set, touched}; }

  // The referee is done with the fighter until `next_moment`, unless someone touches it.
  void file(const Fighter& fighter, Instant next_moment) {
    const FighterId id = fighter.id;
    touched.erase(id);
    revised.insert(id);
    moments.set(id, next_moment);
    in_startup.set(id, fighter.action.phase == Phase::startup);
    with_pending_skill.set(id, fighter.pending.has_value());
    combos.set(id, fighter.combo.hits > 0 ? std::optional(fighter.combo.target) : std::nullopt);
    if (fighter.alive()) return;
    for (FighterSet* set : {&living, &living_on[fighter.side()], &with_quirk}) set->erase(id);
  }
};

}  // namespace plusone
