#pragma once

#include "analysis/what_if.hpp"

namespace plusone::analysis {

// Puts a trial before the rules of timing again. Keep one for many trials.
class Judge {
 public:
  // The trial's attempt as it would have gone under `values`.
  Attempt under(const Trial& trial, const TimingValues& values, Assumption assumption);

  // How much sooner the attempt's rank and mastery open its window.
  Duration head_start(const Trial& trial);

 private:
  void judge_skill(const Trial& trial, Assumption assumption, Attempt& now) const;
  void judge_attacks(const Attempt& was, Assumption assumption, Attempt& now) const;

  // The rules take whole tunings. Only the parts that TimingValues has are filled in.
  Tuning before_;
  Tuning after_;
};

}  // namespace plusone::analysis
