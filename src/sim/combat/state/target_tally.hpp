#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "sim/combat/state/fighter_set.hpp"

namespace plusone {

// For something that a fighter has on at most one target, such as a combo: who has one, and how
// many are on each target.
class TargetTally {
 public:
  // Needed before any other call about this fighter.
  void make_room_for(FighterId id) {
    holders_.make_room_for(id);
    entries_.resize(std::max(entries_.size(), static_cast<std::size_t>(id) + 1));
  }

  void set(FighterId id, std::optional<FighterId> target) {
    if (entry(id).its_target == target) return;
    if (const auto before = std::exchange(entry(id).its_target, target)) --entry(*before).on_it;
    if (target) ++entry(*target).on_it;
    holders_.set(id, target.has_value());
  }

  const FighterSet& holders() const { return holders_; }
  int on(FighterId target) const { return entries_[static_cast<std::size_t>(target)].on_it; }

 private:
  struct Entry {
    std::optional<FighterId> its_target;
    int on_it{};
  };

  Entry& entry(FighterId id) { return entries_[static_cast<std::size_t>(id)]; }

  FighterSet holders_;
  std::vector<Entry> entries_;
};

}  // namespace plusone
