#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "base/time.hpp"
#include "sim/combat/state/commands.hpp"

namespace plusone {

// The one move that a mind is working towards.
struct Plan {
  Move move{};
  // Unless it has begun by then, the mind thinks of something else.
  Instant expires;
  // Hitting back does not wait for a turn, a telegraph or a charge.
  bool retort{};
  // It does not wait for the end of the target's combo on an ally.
  bool cuts_in{};
  // Set once the fighter is in range: it shows its intent until then.
  std::optional<Instant> telegraph_ends;
  bool begun{};
  // Since when it has been walking after its foe.
  std::optional<Instant> chasing_since;
};

// The right to go for a target, which a group passes round.
struct Turn {
  FighterId target{};
  Instant ends;
  // Its holder is done, and keeps the others off only to let the target breathe.
  bool spent{};
};

struct TimedPress {
  Instant at;
  Move move{};
};

// An opening of a declared window that a mind has seen.
struct Reflex {
  WindowId window{};
  FighterId other{};
  Instant since;
  // It has read that foe. A blow is looked at afresh when that begins.
  bool foreseen{};
  // Empty once it has pressed, or if it lets this one pass.
  std::optional<Instant> press_at;
};

// What one computer player carries from one decision to the next.
struct Memory {
  Random random;
  bool playing{};
  Instant next_thought;
  Instant pause_ends;
  std::size_t pattern_step{};
  std::optional<Plan> plan;
  std::optional<Turn> turn;
  bool resting{};
  // 1 or -1.
  double circling_way = 1;
  // It was stunned or felled, and has not acted since.
  bool struck{};
  // The last showing of a charge or stance that it considered, and whether it heeds the stance.
  std::optional<Instant> considered;
  bool wary{};
  // How often it has struck into a stance.
  int lessons{};

  // Rolled once for each window, and kept until a finisher opens one that is worth going for. So
  // the share of windows taken is the tier's chance, however long the preparation takes.
  std::optional<bool> wants_extension;
  std::optional<Move> finisher;
  std::optional<Instant> attempt_seen;
  std::optional<TimedPress> timed_press;
  bool tried_n_plus_two{};
  std::vector<Reflex> reflexes;
  // The foe whom it had read, when its mind last heard of it.
  std::optional<FighterId> has_read;
};

// The commands of one decision: at most an aim, a walk, a charge and a press.
class Commands {
 public:
  void add(const Command& command) { items_.at(count_++) = command; }
  void clear() { count_ = 0; }
  std::span<const Command> all() const { return {items_.data(), count_}; }
  bool has_press() const {
    return std::ranges::any_of(
        all(), [](const Command& each) { return std::holds_alternative<Press>(each); });
  }

 private:
  std::array<Command, 4> items_;
  std::size_t count_ = 0;
};

}  // namespace plusone
