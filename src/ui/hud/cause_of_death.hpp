// What killed the player and what answers it, worked out from a fight's events and its content.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "view/common/reflexes.hpp"

namespace plusone::ui {

// Something to do better, and the move whose key does it.
struct Remedy {
  std::optional<Move> move;
  std::string title;
  std::string words;
};

struct CauseOfDeath {
  std::string killer;
  std::string means;
  // Sentences, in the order of events.
  std::vector<std::string> story;
  std::vector<Remedy> remedies;
};

class DeathWatch {
 public:
  void observe(const Event& event, const Fight& fight);

  // Empty while the player lives.
  const std::optional<CauseOfDeath>& cause() const { return cause_; }

 private:
  // A blow that landed on the player, and how they met it.
  struct Taken {
    Hit hit;
    Instant at;
    std::optional<view::Answer> answer;
    std::optional<Attempt> attempt;
    // A reflex that was pressed in its wind-up, but may have been no try at its window.
    std::optional<Move> mistake;
    // It found the player stunned, and whether that was by a foe who had read them.
    bool held{};
    bool punished{};
  };
  // Blows with no freedom between them.
  struct Beating {
    Taken first;
    Taken last;
    int hits{};
    int damage{};
    std::optional<Attempt> way_out;
  };

  void take(Instant at, const Hit& hit, const Fight& fight);
  void settle(const Attempt& attempt, const Fight& fight);
  void change(Instant at, const ConditionChanged& changed, const Fight& fight);
  CauseOfDeath explain(const Fight& fight) const;
  static CauseOfDeath by_blows(const Fight& fight, const Beating& beating);
  static void add_opening_blow(CauseOfDeath& cause, const Fight& fight, const Taken& blow);
  CauseOfDeath by_bleeding(const Fight& fight) const;

  std::optional<Beating> beating_;
  // The blow whose wound bleeds.
  std::optional<Taken> wounding_;
  // What last took health, if that was not a blow.
  std::optional<VitalCause> drain_;
  std::optional<Attempt> last_try_;
  std::optional<std::pair<Move, Instant>> last_reflex_;
  std::optional<FighterId> last_struck_;
  std::set<FighterId> readers_;
  Instant held_until_;
  bool held_by_reader_ = false;
  std::optional<CauseOfDeath> cause_;
};

}  // namespace plusone::ui
