#pragma once

#include <optional>

#include "meta/training/exercise.hpp"
#include "sim/combat/state/events.hpp"

namespace plusone::training {

// What a coach would say of something that the player has just done.
enum class Remark : std::uint8_t {
  success,
  out_of_reach,
  chain_dropped,
  // The skill was pressed with no chain, or before its last hit had landed.
  skill_too_soon,
  no_press,
  early,
  late,
  not_charged,
  cooldown,
  no_stamina,
  no_window,
  interrupted,
  wrong_skill,
  hands_off,
  charging,
  charged,
  chain_again,
  combo_dropped,
  struck,
  guard_up,
  let_it_strike,
  first_missing,
  first_early,
  first_late,
  second_missing,
  second_early,
  second_late,
  // Another answer was pressed than the one that the blow wants.
  wrong_answer,
  take_the_blow,
  ready_to_chain,
  winded,
  wrong_weapon,
  swapped,
  plain_chains_only,
  read,
  exposed,
  not_exposed,
  defeated,
};

struct Finding {
  Remark remark{};
  // A success or a miss. Anything else is only advice, and costs nothing.
  bool is_try = false;
  std::optional<Attempt> attempt;

  bool succeeded() const { return remark == Remark::success; }
};

// Watches a fight's events for one goal.
class Coach {
 public:
  explicit Coach(const Exercise& exercise);

  std::optional<Finding> observe(const Event& event);

 private:
  std::optional<Finding> follow_chain(const Event& event);
  std::optional<Finding> follow_charge(ChargeChange change);
  std::optional<Finding> follow_move(const MoveBegan& began);
  std::optional<Finding> review(const Attempt& attempt);
  std::optional<Finding> review_extension(const Attempt& attempt) const;
  Finding review_n_plus_two(const Attempt& attempt) const;
  std::optional<Finding> watch_skill(const Event& event) const;
  std::optional<Finding> watch_charge(const Event& event) const;
  std::optional<Finding> watch_stamina(const Event& event);
  std::optional<Finding> watch_swap(const Event& event);
  std::optional<Finding> combo_ended();

  // These face a foe that strikes: coach_against_foes.cpp.
  void note_blows_and_answers(const Event& event);
  Finding review_miss(const Attempt& attempt) const;
  std::optional<Finding> review_answer(const Event& event) const;
  std::optional<Finding> watch_window(const Event& event) const;
  std::optional<Finding> watch_stance(const Event& event);
  std::optional<Finding> watch_reading(const Event& event);
  std::optional<Finding> watch_opening(const Event& event);

  static Finding advice(Remark remark) { return {remark}; }
  static Finding tried(Remark remark, const std::optional<Attempt>& attempt = std::nullopt) {
    return {remark, true, attempt};
  }
  static Remark remark_on_miss(const Attempt& attempt);
  bool is_reflex(Move move) const { return tuning_->skills[move].reflex; }
  bool suits(Move skill) const { return goal_.skill.value_or(skill) == skill; }

  Goal goal_;
  SharedTuning tuning_;
  // How far the running combo has come.
  enum class Reached : std::uint8_t { nothing, attack, finisher, extension, goal };
  Reached reached_ = Reached::nothing;
  // The last that the player took.
  Move stance_{};
  bool attempt_open_ = false;
  bool began_charge_in_stun_ = false;
  // A mistimed skill still comes out once the stun is over, and needs no second remark.
  bool skill_is_owed_ = false;
  int full_stamina_ = 0;
  int stamina_ = 0;
  bool winded_ = false;
  bool swapped_ = false;

  struct Answer {
    Move move{};
    Instant at;
  };
  std::optional<Answer> last_answer_;
  Instant stunned_until_;
  // The last blow that came while the player was free to answer it.
  std::optional<Instant> answerable_blow_;
  bool is_read_ = false;
  Instant exposed_until_;
};

}  // namespace plusone::training
