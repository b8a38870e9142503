// Flipping between two sets of values.
#pragma once

#include <array>

#include "client/tools/tuning_editor.hpp"

namespace plusone::client {

struct Contender {
  std::string name;
  Assignments values;
};

// While it runs, each side has its own edits and history, and what was there before is kept.
class Comparison {
 public:
  explicit Comparison(TuningEditor& editor) : editor_(&editor) {}

  // Puts the first side in force. False if the editor refuses.
  bool start(Contender first, Contender second);

  bool is_running() const { return before_.has_value(); }
  // Empty unless it is running.
  std::optional<ui::ComparisonView> view() const;
  // Which side is in force, as "Comparing A: tight"; empty unless it is running.
  std::string badge() const;
  // The values from before it began, and those of each side that has been edited since.
  std::vector<Assignments> own_values() const;

  void flip();
  // Goes back to the values and history from before.
  void cancel();
  // Keeps the values in force, as one step on top of the history from before.
  void keep();

  // Gives the sides that are set aside a change that came from outside, as a step of their own.
  void carry_over(const Assignments& changed);

 private:
  // It takes milliseconds to check, so that waits until the side is needed.
  struct Carried {
    Assignments changed;
    SharedTuning entries;
  };

  TuningEditor::Draft up_to_date(TuningEditor::Draft draft) const;
  void settle();

  TuningEditor* editor_;
  std::vector<Carried> carried_;
  std::optional<TuningEditor::Draft> before_;
  TuningEditor::Draft other_;
  std::array<std::string, 2> names_;
  std::size_t side_ = 0;
};

}  // namespace plusone::client
