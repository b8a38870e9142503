// Flipping between two sets of values, in the open or blind.
#pragma once

#include <array>

#include "client/tools/tuning_editor.hpp"
#include "io/tuning/votes.hpp"

namespace plusone::client {

using io::Contender;

// While it runs, each side has its own edits and history, and what was there before is kept.
class Comparison {
 public:
  explicit Comparison(TuningEditor& editor) : editor_(&editor) {}

  // Both put the first side in force; `swapped` is the toss of a coin. False if the editor refuses.
  bool start(Contender first, Contender second);
  bool start_blind(Contender first, Contender second, bool swapped);

  bool is_running() const { return before_.has_value(); }
  bool is_blind() const { return blind_; }
  // Empty unless it is running.
  std::optional<ui::ComparisonView> view() const;
  // Which side is in force, as "Comparing A: tight" or "Blind test: X"; empty unless it is running.
  std::string badge() const;
  // The values from before it began, and those of each side that has been edited since.
  std::vector<Assignments> own_values() const;

  void flip();
  // Ends the blindness, puts the preferred side in force, and returns what was chosen between.
  io::Vote reveal(std::optional<std::size_t> preferred);

  // Goes back to the values and history from before.
  void cancel();
  // Keeps the values in force, as one step on top of the history from before.
  void keep();

  // Gives the sides that are set aside a change that came from outside, as a step of their own.
  void carry_over(const Assignments& changed);

 private:
  TuningEditor* editor_;
  std::optional<TuningEditor::Draft> before_;
  TuningEditor::Draft other_;
  std::array<std::string, 2> names_;
  std::array<std::string, 2> letters_;
  std::size_t side_ = 0;
  bool blind_ = false;
  std::string answer_;
};

}  // namespace plusone::client
