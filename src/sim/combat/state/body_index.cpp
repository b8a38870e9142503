#include "sim/combat/state/body_index.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/combat/state/fight.hpp"

namespace plusone {
namespace {

// These only trade the cost of keeping the index against that of asking it.
constexpr std::size_t kFewestIndexed = 12;
constexpr double kStripsAMetre = 8;
constexpr double kLongestHalfAxis = 100;
constexpr double kMostDrift = 0.1;
// In metres. It is far more than any rounding of a place or of a time.
constexpr double kSafeSide = 0.01;

}  // namespace

BodyIndex::Axis::Axis(double half_length, std::size_t words, std::size_t fighters)
    : half_length_(std::min(half_length, kLongestHalfAxis)),
      strips_(static_cast<std::size_t>(2 * half_length_ * kStripsAMetre) + 1),
      words_(words),
      lines_((strips_ + 1) * words),
      filed_in_(fighters, strips_) {}

// The first and the last strip have no outer end.
std::size_t BodyIndex::Axis::strip_of(double place) const {
  const double from_end = std::min(half_length_, std::max(-half_length_, place)) + half_length_;
  return static_cast<std::size_t>(static_cast<int>(from_end * kStripsAMetre));
}

void BodyIndex::Axis::move(FighterId id, double place) {
  const std::size_t to = strip_of(place);
  const std::size_t from = std::exchange(filed_in_[static_cast<std::size_t>(id)], to);
  for (std::size_t crossed = std::min(from, to); crossed < std::max(from, to); ++crossed)
    lines_[(crossed + 1) * words_ + word_of(id)] ^= bit_of(id);
}

void BodyIndex::keep_up(const Fight& fight) {
  if (state_ == State::dropped) build(fight);
  if (state_ == State::built && drift(fight.now) > kMostDrift) sweep(fight, fight.roster.moving);
}

void BodyIndex::build(const Fight& fight) {
  const FighterSet& living = fight.roster.living;
  state_ = living.size() < kFewestIndexed ? State::not_needed : State::built;
  if (state_ != State::built) return;
  x_ = Axis(fight.half_size().x, living.words(), fight.fighters.size());
  y_ = Axis(fight.half_size().y, living.words(), fight.fighters.size());
  widest_ = pace_ = 0;
  for (const FighterId id : living) {
    widest_ = std::max(widest_, fight.unit(fight[id]).radius);
    pace_ = std::max(pace_, fight.unit(fight[id]).speed + kSafeSide);
  }
  rushing_ = {};
  rushing_.make_room_for(fight.fighters.back().id);
  sweep(fight, living);
}

void BodyIndex::sweep(const Fight& fight, const FighterSet& those) {
  swept_ = fight.now;
  fastest_ = 0;
  for (const FighterId id : those) move_to_strips(fight[id], fight.now);
}

void BodyIndex::move_to_strips(const Fighter& fighter, Instant now) {
  const Vec2 place = fighter.motion.at(now);
  const Vec2 velocity = fighter.motion.velocity;
  x_.move(fighter.id, place.x);
  y_.move(fighter.id, place.y);
  if (dot(velocity, velocity) > fastest_ * fastest_) fastest_ = length(velocity);
  rushing_.set(fighter.id, dot(velocity, velocity) > pace_ * pace_);
}

Nearby::Edges BodyIndex::edges_around(Instant now, Vec2 centre, double range) const {
  const double half = range + drift(now) + kSafeSide;
  return {x_.before(centre.x - half), x_.up_to(centre.x + half), y_.before(centre.y - half),
          y_.up_to(centre.y + half)};
}

}  // namespace plusone
