// What the fighters did in the player's last exchange of blows, at exact times. It follows the
// fight's events, so it is the same however often it is looked at.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "analysis/meter/frame_counter.hpp"
#include "sim/combat/state/events.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/match/input.hpp"

namespace plusone::analysis {

// A blow takes no time, so `hit` is never a fighter's state. The meter gives it a frame.
enum class FighterState : std::uint8_t {
  startup,
  hit,
  recovery,
  stun,
  down,
  charging,
  guarding,
  invulnerable,
  free
};
constexpr auto enum_names(FighterState /*tag*/) {
  return name_list("startup", "hit", "recovery", "stun", "down", "charging", "guarding",
                   "invulnerable", "free");
}

FighterState state_of(const Fight& fight, const Fighter& fighter);

// It begins when the player or their foe acts, and ends once both have been free for a lull.
struct Exchange {
  static constexpr Duration kLull = std::chrono::milliseconds(500);

  struct Change {
    Instant at;
    FighterState state{};
  };
  struct Lane {
    std::vector<Change> changes;
    std::vector<Instant> strikes;
    std::optional<MoveBegan> last_move;
  };
  struct Key {
    Instant at;
    Move move{};
  };

  Instant began;
  Instant last_active;
  bool at_rest = true;
  std::map<FighterId, Lane> lanes;
  // The last with whom a blow was traded or, until one is, the one in focus.
  std::optional<FighterId> foe;
  bool traded_blows = false;
  // The player's, oldest first. The attempts are the settled ones.
  std::vector<Key> keys;
  std::vector<Attempt> attempts;
  // After the last blow, with the player as its user.
  std::optional<Advantage> advantage;
};

class FrameLog {
 public:
  // Goes on from this state. A reset or a restore needs a new log.
  explicit FrameLog(Fight fight) : fight_(std::move(fight)) {}

  // Give these all that happens, in order.
  void add(const TimedInput& input);
  void add(const Event& event);

  // The log as it stands once the clock shows `now`.
  FrameLog as_of(Instant now) const;

  const Fight& fight() const { return fight_; }
  const std::optional<Exchange>& exchange() const { return exchange_; }

 private:
  void advance_to(Instant time);
  void close_instant();
  void note_states();
  void note(const Event& event);
  void note_blow(const Hit& hit);
  void note_strike(FighterId by);
  void stir();
  bool is_open() const;
  bool is_watched(FighterId id) const;
  bool is_anyone_busy() const;

  Fight fight_;
  std::optional<Exchange> exchange_;
  // The advantage is read when all events of the blow's instant are in.
  bool advantage_due_ = false;
};

}  // namespace plusone::analysis
