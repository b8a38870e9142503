#pragma once

#include <utility>

#include "sim/combat/state/body_index.hpp"
#include "sim/combat/state/fighter_set.hpp"
#include "sim/combat/state/timetable.hpp"

namespace plusone {

// Who needs a look, so that a moment costs as much as happens in it, however many stand by or lie
// dead. It is no part of a fight's state: it all follows from the fighters.
//
// The referee brings it up to date after each change. In the middle of one, and in a fight that is
// only re-enacted, a set may hold too many, so a loop still tests each fighter that it is given.
struct Roster {
  // Due now, or handed out to be changed, since the referee last looked at them.
  FighterSet touched;
  // Looked at by the referee since the minds last did.
  FighterSet revised;

  FighterSet living;
  EnumArray<Side, FighterSet> living_on;
  FighterSet with_quirk;
  FighterSet in_startup;
  FighterSet in_combo;
  FighterSet moving;

  // By fighter, and only right between changes.
  struct Combos {
    std::optional<FighterId> its_target;
    int on_it{};
  };
  std::vector<Combos> combos;

  // When each next changes by itself.
  Timetable moments;
  BodyIndex bodies;

  void enrol(const Fighter& fighter, bool has_quirk) {
    const FighterId id = fighter.id;
    for (FighterSet* set :
         {&touched, &revised, &living, &with_quirk, &in_startup, &in_combo, &moving})
      set->make_room_for(id);
    for (FighterSet& side : living_on.items) side.make_room_for(id);
    moments.make_room_for(id);
    combos.emplace_back();
    bodies.drop();
    living.insert(id);
    living_on[fighter.side()].insert(id);
    with_quirk.set(id, has_quirk);
    touch(id);
  }

  void touch(FighterId id) {
    touched.insert(id);
    in_startup.insert(id);
    in_combo.insert(id);
  }

  void touch_those_due(Instant now) {
    while (moments.earliest() <= now) {
      const FighterId id = moments.first_due_by(now);
      moments.set(id, kNever);
      touch(id);
    }
  }

  // The referee is done with the fighter until `next_moment`, unless someone touches it.
  void file(const Fighter& fighter, Instant next_moment) {
    const FighterId id = fighter.id;
    touched.erase(id);
    revised.insert(id);
    moments.set(id, next_moment);
    in_startup.set(id, fighter.action.phase == Phase::startup);
    file_combo(id, fighter.combo.hits > 0 ? std::optional(fighter.combo.target) : std::nullopt);
    if (fighter.alive()) return;
    for (FighterSet* set : {&living, &living_on[fighter.side()], &with_quirk}) set->erase(id);
  }

  int combos_on(FighterId target) const { return combos[static_cast<std::size_t>(target)].on_it; }

 private:
  void file_combo(FighterId id, std::optional<FighterId> target) {
    const auto before = std::exchange(combos[static_cast<std::size_t>(id)].its_target, target);
    if (before) --combos[static_cast<std::size_t>(*before)].on_it;
    if (target) ++combos[static_cast<std::size_t>(*target)].on_it;
    in_combo.set(id, target.has_value());
  }
};

}  // namespace plusone
