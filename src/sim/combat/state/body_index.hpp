// The spatial index of a crowd. It only rules out those who are too far off to matter, and gives
// the rest in the fighters' order, so no result depends on it.
#pragma once

#include <array>

#include "sim/combat/state/fighter.hpp"
#include "sim/combat/state/fighter_set.hpp"

namespace plusone {

struct Fight;

// Those of a set who may be inside a box, for a range-based loop. Assigning to it inside that loop
// changes who comes after the present one.
class Nearby {
 public:
  // The fighters before each edge of the box: left, right, back and front.
  using Edges = std::array<const FighterBits*, 4>;

  explicit Nearby(const FighterSet& among, const Edges& edges = {})
      : among_(&among), edges_(edges) {}

  std::size_t words() const { return among_->words(); }
  FighterBits word(std::size_t index) const {
    if (edges_[0] == nullptr) return among_->word(index);
    return among_->word(index) & (edges_[0][index] ^ edges_[1][index]) &
           (edges_[2][index] ^ edges_[3][index]);
  }
  FighterCursor<Nearby> begin() const { return FighterCursor(*this); }
  static FighterCursor<Nearby>::End end() { return {}; }

 private:
  const FighterSet* among_;
  Edges edges_;
};

// The floor is cut into thin strips along each axis, and each line between two strips has the set
// of all who stand before it. Any box then costs four words for each 64 fighters.
class BodyIndex {
 public:
  // Builds the index for a crowd, and files again those who have walked out of their strips.
  void keep_up(const Fight& fight);
  // For a new fighter or tuning. Until the next keep_up, everyone counts as near.
  void drop() { state_ = State::dropped; }
  // After each change of a fighter's course.
  void file(const Fighter& fighter, Instant now) {
    if (is_built()) move_to_strips(fighter, now);
  }

  bool is_built() const { return state_ == State::built; }
  // Of a walk or a dash, in metres a second. It is known only while the index is built.
  double fastest() const { return fastest_; }
  // Nobody is faster than this but those in `rushing`, who dash or have been thrown.
  double pace() const { return pace_; }
  const FighterSet& rushing() const { return rushing_; }

  // All whose centres are within `range` of `centre`, and some more.
  Nearby near(const FighterSet& among, Instant now, Vec2 centre, double range) const {
    return is_built() ? Nearby(among, edges_around(now, centre, range)) : Nearby(among);
  }
  // The same, of those whose bodies reach that near.
  Nearby touching(const FighterSet& among, Instant now, Vec2 centre, double range) const {
    return near(among, now, centre, range + widest_);
  }

 private:
  enum class State : std::uint8_t { dropped, not_needed, built };

  class Axis {
   public:
    Axis() = default;
    Axis(double half_length, std::size_t words, std::size_t fighters);

    void move(FighterId id, double place);
    // Those in the strips before that of `place`, and those up to and including it.
    const FighterBits* before(double place) const { return line(strip_of(place)); }
    const FighterBits* up_to(double place) const { return line(strip_of(place) + 1); }

   private:
    std::size_t strip_of(double place) const;
    const FighterBits* line(std::size_t index) const { return &lines_[index * words_]; }

    double half_length_{};
    std::size_t strips_{};
    std::size_t words_{};
    std::vector<FighterBits> lines_;
    // By fighter. One who is not filed yet is past the last strip.
    std::vector<std::size_t> filed_in_;
  };

  void build(const Fight& fight);
  void sweep(const Fight& fight, const FighterSet& those);
  void move_to_strips(const Fighter& fighter, Instant now);
  double drift(Instant now) const { return fastest_ * to_seconds(now - swept_); }
  Nearby::Edges edges_around(Instant now, Vec2 centre, double range) const;

  State state_ = State::dropped;
  Axis x_;
  Axis y_;
  // Everyone who moves has been filed since then, and nobody has been faster.
  Instant swept_;
  double fastest_{};
  double pace_{};
  FighterSet rushing_;
  // The largest radius.
  double widest_{};
};

}  // namespace plusone
