#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "base/time.hpp"
#include "sim/combat/state/fighter_set.hpp"

namespace plusone {

// One instant for each fighter, at first kNever, as a tournament tree: finding who is next does not
// take a look at everyone.
class Timetable {
 public:
  // Needed before any other call about this fighter.
  void make_room_for(FighterId id) {
    const std::size_t leaves = std::bit_ceil(static_cast<std::size_t>(id) + 1);
    if (leaves <= leaves_) return;
    std::vector<Instant> grown(2 * leaves, kNever);
    for (std::size_t leaf = 0; leaf < leaves_; ++leaf)
      grown[leaves + leaf] = nodes_[leaves_ + leaf];
    for (std::size_t node = leaves - 1; node > 0; --node)
      grown[node] = std::min(grown[2 * node], grown[2 * node + 1]);
    nodes_ = std::move(grown);
    leaves_ = leaves;
  }

  void set(FighterId id, Instant at) {
    for (std::size_t node = leaves_ + static_cast<std::size_t>(id); nodes_[node] != at; node /= 2) {
      nodes_[node] = at;
      if (node == 1) return;
      at = std::min(at, nodes_[node ^ 1U]);
    }
  }

  void bring_forward(FighterId id, Instant at) {
    set(id, std::min(at, nodes_[leaves_ + static_cast<std::size_t>(id)]));
  }

  // They are then due at kNever.
  void move_those_due(Instant time, FighterSet& into) {
    while (earliest() <= time) {
      const FighterId id = first_due_by(time);
      set(id, kNever);
      into.insert(id);
    }
  }

  Instant earliest() const { return nodes_[1]; }

  // Of those who are due by then, the first in the fighters' order. There must be one.
  FighterId first_due_by(Instant time) const {
    std::size_t node = 1;
    while (node < leaves_) node = nodes_[2 * node] <= time ? 2 * node : 2 * node + 1;
    return static_cast<FighterId>(node - leaves_);
  }

 private:
  std::size_t leaves_ = 2;
  // The root is at 1, and each node holds the earlier of its two children.
  std::vector<Instant> nodes_ = std::vector<Instant>(4, kNever);
};

}  // namespace plusone
