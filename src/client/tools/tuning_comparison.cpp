#include "client/tools/tuning_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace plusone::client {
namespace {

// Unless that would make the values contradict each other, and so impossible to come back to.
void lay_over(TuningEditor::Draft& draft, const Assignments& changed, const Tuning& entries) {
  Assignments laid = draft.values;
  TuningEditor::Step step;
  for (const Assignment& assignment : changed) {
    const auto place = std::ranges::find(laid, assignment.key, &Assignment::key);
    if (place == laid.end() || place->value == assignment.value) continue;
    step.push_back(
        {assignment.key, std::exchange(place->value, assignment.value), assignment.value});
  }
  if (step.empty()) return;
  try {
    with_values(entries, laid);
  } catch (const TuningError&) {
    return;
  }
  draft.values = std::move(laid);
  draft.done.push_back(std::move(step));
  draft.undone.clear();
}

}  // namespace

bool Comparison::start(Contender first, Contender second) {
  cancel();
  before_ = editor_->switch_to({.values = std::move(first.values)});
  other_ = {.values = std::move(second.values)};
  names_ = {std::move(first.name), std::move(second.name)};
  side_ = 0;
  return is_running();
}

std::optional<ui::ComparisonView> Comparison::view() const {
  if (!is_running()) return std::nullopt;
  return ui::ComparisonView{side_, names_};
}

std::string Comparison::badge() const {
  if (!is_running()) return {};
  return fmt::format("Comparing {}: {}", ui::kSideLetters.at(side_), names_.at(side_));
}

std::vector<Assignments> Comparison::own_values() const {
  if (!before_) return {editor_->values()};
  std::vector<Assignments> own{up_to_date(*before_).values};
  if (editor_->can_undo()) own.push_back(editor_->values());
  if (TuningEditor::Draft other = up_to_date(other_); !other.done.empty())
    own.push_back(std::move(other.values));
  return own;
}

void Comparison::flip() {
  if (!is_running()) return;
  settle();
  if (auto left = editor_->switch_to(other_)) {
    other_ = std::move(*left);
    side_ = 1 - side_;
  }
}

void Comparison::cancel() {
  settle();
  if (before_) editor_->switch_to(std::move(*before_));
  before_.reset();
}

void Comparison::keep() {
  const Assignments kept = editor_->values();
  cancel();
  editor_->set(kept);
}

void Comparison::carry_over(const Assignments& changed) {
  if (is_running() && !changed.empty()) carried_.push_back({changed, editor_->tuning()});
}

TuningEditor::Draft Comparison::up_to_date(TuningEditor::Draft draft) const {
  for (const Carried& each : carried_) lay_over(draft, each.changed, *each.entries);
  return draft;
}

void Comparison::settle() {
  if (!before_) return;
  before_ = up_to_date(std::move(*before_));
  other_ = up_to_date(std::move(other_));
  carried_.clear();
}

}  // namespace plusone::client
