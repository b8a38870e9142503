// The state of one fighter. What changes smoothly is stored as a start and a rate, so that it is
// the same whenever it is looked at; Fight has the queries that work it out.
#pragma once

#include <algorithm>
#include <bitset>
#include <optional>

#include "sim/combat/state/events.hpp"

namespace plusone {

// From `began` up to, but not including, `ends`.
struct Span {
  Instant began;
  Instant ends;

  bool covers(Instant time) const { return began <= time && time < ends; }
};

struct Motion {
  Vec2 from;
  Vec2 velocity;
  Instant since;
  // The last Walk command, obeyed whenever the fighter is able to.
  Vec2 heading;
  // The velocity before walls and bodies had their say.
  Vec2 wish;
  // A dash, a step or a throw sets the wish until then.
  Instant driven_until;
  // The next wall, body or end of a drive.
  Instant review_at = kNever;
  // Used while the fighter cannot turn, or has nobody to turn to.
  Vec2 facing{1, 0};

  Vec2 at(Instant time) const { return from + velocity * to_seconds(time - since); }
};

enum class Phase : std::uint8_t { idle, startup, recovery };

// The move under way or, when idle, the last one.
struct Action {
  Phase phase = Phase::idle;
  Move move{};
  Technique technique{};
  // For an attack, how many of its chain came before it.
  int chain{};
  Instant began;
  // While it is winding up: when that ends, and the move is aimed and its own startup begins.
  std::optional<Instant> commits;
  Instant lands;
  Instant ends;
  std::optional<FighterId> target;
  Forced forced;
  // Multiplies its damage, as a window's reward.
  double damage = 1;
  // For a strike at a marked place.
  Vec2 mark;
  bool tired{};
  // It landed as the last hit of its chain.
  bool finisher{};
};

// A press on its way to becoming a move.
struct Intent {
  Press press;
  // What the windows that it has hit multiply its damage by.
  double damage = 1;
};

// A move that a declared window lets land at once.
struct EarnedMove {
  Intent intent;
  WindowAnchor anchor{};
  FighterId target{};
};

// A press that a blow may yet arrive for, and how the fighter stood as it was made.
struct KeptPress {
  Press press;
  Instant at;
  // Stunned or down.
  bool held{};
  bool charged{};
  bool cooling{};
  // A reflex that it could not pay for.
  bool tired{};
  // By window: a press settles one opening of each.
  std::bitset<kMostWindows> spent_on;
};

// Attack presses that wait for the move under way.
struct AttackQueue {
  std::array<Intent, kLongestChain> presses{};
  int count{};
};

// A pressed skill that waits for its owner to be free, or for a stun to end.
struct PendingSkill {
  Intent intent;
  Instant pressed;
  Instant not_before;
};

// The one skill that is held.
struct Charge {
  Move skill{};
  Instant began;
  // Progress made up to `since`, which lies ahead while the owner is stunned.
  Duration banked{};
  Instant since;
  bool full{};

  Duration progress(Instant now) const { return banked + std::max(Duration::zero(), now - since); }
};

struct Stance {
  Move skill{};
  Span span;
};

struct Stun {
  Span span;
  // When the run of unbroken stuns began, or its last extension landed.
  Instant locked_since;
  // Nobody can stun the fighter in this span, which follows a finisher's stun or a fall.
  Span immunity;
  // Its own blow was turned back, which leaves it open.
  bool is_recoil{};
};

// What a fighter has learnt of the foe who last struck at it.
struct Reading {
  FighterId foe{};
  // Since that foe's last timed success against it.
  double plain_chains{};
  bool complete{};
};

struct Meter {
  double level{};
  Instant drains_from;
};

struct Combo {
  // Zero when there is no combo.
  int hits{};
  FighterId target{};
  // Landed attacks of the current chain.
  int chain{};
  // The finisher has landed, and nothing has extended it.
  bool finished{};
  // The last instant at which a hit still continues it.
  Instant lasts_until;
};

struct QuirkState {
  // How many times it has fired, and how many of its firings have been announced.
  int fired{};
  int warned{};
  // When it last fired.
  std::optional<Span> active;
  WeaponKind weakness{};
  Instant last_burn;
};

// What the armor's effect has used up in this wave.
struct EffectState {
  int hits_shielded{};
  int healed_by_kills{};
  Instant hasted_until;
};

// Extensions landed, by which an adventurer earns rank and mastery.
struct Practice {
  PerMove<int> by_skill;
  int with_weapon{};
  int with_second_weapon{};
};

// What a companion has given so far.
struct AidState {
  int blows{};
  int heals{};
  Instant last_heal;
};

struct Fighter {
  FighterId id{};
  FighterSetup setup;
  // Counts within "ally" and "enemy" from 1; zero for the player.
  int number{};

  int hp{};
  int stamina{};
  int stamina_spent{};
  Wounds wounds;
  int bleeding_turns{};
  bool hit_this_turn{};
  Instant arrived;
  std::optional<Instant> died;
  std::optional<FighterId> last_struck_by;

  Motion motion;
  std::optional<FighterId> aim;
  Action action;
  AttackQueue queue;
  std::optional<PendingSkill> pending;
  bool wants_swap{};
  std::optional<Charge> charge;
  PerMove<Instant> ready_at;
  std::optional<Stance> stance;

  Stun stun;
  Meter meter;
  std::optional<Span> down;
  int times_knocked_down{};
  Instant exposed_until;
  Reading reading;
  // The pattern of a later phase, once that has begun.
  std::optional<PatternId> phase;

  Combo combo;
  // The finisher that still waits for its verdict.
  std::optional<Attempt> attempt;
  // The declared windows' openings that still wait for theirs, oldest first.
  std::vector<Attempt> openings;
  std::vector<KeptPress> kept_presses;
  // It follows the incoming blow that earned it, in the same instant.
  std::optional<EarnedMove> earned;
  // When the last attack of a chain arrived, whatever came of it.
  std::optional<Instant> last_attack;

  QuirkState quirk;
  EffectState effect;
  Practice practice;
  AidState aid;

  bool alive() const { return !died; }
  bool standing() const { return alive() && !down; }
  Side side() const { return setup.side; }
  bool is_companion() const { return setup.aid.has_value(); }
  // Whether `other` can fight this one. Nobody can fight a companion.
  bool is_foe_of(const Fighter& other) const { return side() != other.side() && !is_companion(); }
  bool stunned(Instant now) const { return now < stun.span.ends; }
  // It knows what this foe will do, and answers without needing to react.
  bool reads(FighterId foe) const { return reading.complete && reading.foe == foe && alive(); }
  bool can_pay(int cost) const { return setup.assists.endless_stamina || stamina >= cost; }
  // When the move, stun or fall that holds it now will be over; possibly in the past.
  Instant busy_until() const {
    return std::max({action.phase == Phase::idle ? kStart : action.ends, stun.span.ends,
                     down ? down->ends : kStart});
  }
  // Able to start a move. A stance does not hinder that: the move ends it.
  bool can_act(Instant now) const {
    return standing() && !stunned(now) && action.phase == Phase::idle;
  }
};

}  // namespace plusone
