#include "client/tools/tuning_editor.hpp"

#include <algorithm>
#include <utility>

namespace plusone::client {
namespace {

constexpr std::size_t kMostEditsOnTheirWay = 120;

Assignments side_of(const TuningEditor::Step& step, Value TuningEditor::Change::*side) {
  Assignments assignments;
  assignments.reserve(step.size());
  for (const TuningEditor::Change& change : step) assignments.push_back({change.key, change.*side});
  return assignments;
}

}  // namespace

TuningEditor::TuningEditor(SharedTuning defaults, SharedTuning running)
    : defaults_(std::move(defaults)),
      state_{running, Tunables(*running)},
      last_running_(std::move(running)) {
  state_.values = state_.tunables.values();
  read_defaults();
}

bool TuningEditor::set(const Assignments& assignments) {
  end_drag();
  const auto step = write(assignments);
  if (step) remember(*step);
  return step.has_value();
}

bool TuningEditor::drag_all(const Assignments& assignments) {
  const auto step = write(assignments);
  if (!step || step->empty()) return step.has_value();
  Step whole;
  if (dragging_) {
    whole = std::move(done_.back());
    done_.pop_back();
  }
  for (const Change& change : *step) {
    const auto earlier = std::ranges::find(whole, change.key, &Change::key);
    if (earlier == whole.end()) {
      whole.push_back(change);
    } else {
      earlier->after = change.after;
    }
  }
  // A drag that comes back to where it began is no step.
  std::erase_if(whole, [](const Change& change) { return change.before == change.after; });
  dragging_ = !whole.empty();
  remember(std::move(whole));
  return true;
}

bool TuningEditor::add(const ui::NewEntry& entry) {
  if (!write(entry.withdrawn)) return false;
  added_.insert(entry.prefix);
  state_.lineage.originals.erase(entry.prefix);
  if (entry.original) state_.lineage.originals[entry.prefix] = *entry.original;
  note_withdrawals();
  return set(entry.values);
}

bool TuningEditor::undo() {
  end_drag();
  if (!can_undo() || !write(side_of(done_.back(), &Change::before))) return false;
  undone_.push_back(std::move(done_.back()));
  done_.pop_back();
  return true;
}

bool TuningEditor::redo() {
  end_drag();
  if (!can_redo() || !write(side_of(undone_.back(), &Change::after))) return false;
  done_.push_back(std::move(undone_.back()));
  undone_.pop_back();
  return true;
}

std::optional<TuningEditor::Draft> TuningEditor::switch_to(Draft draft) {
  end_drag();
  Assignments before = state_.values;
  if (!write(draft.values)) return std::nullopt;
  return Draft{std::move(before), std::exchange(done_, std::move(draft.done)),
               std::exchange(undone_, std::move(draft.undone))};
}

SharedTuning TuningEditor::take_edit() {
  if (!std::exchange(edited_, false)) return nullptr;
  if (on_their_way_.size() == kMostEditsOnTheirWay) on_their_way_.pop_front();
  return on_their_way_.emplace_back(state_.tuning);
}

Assignments TuningEditor::follow(const SharedTuning& defaults, const SharedTuning& running) {
  if (defaults != defaults_) {
    defaults_ = defaults;
    read_defaults();
  }
  if (running == last_running_) return {};
  const auto arrived = std::ranges::find(on_their_way_, running);
  Assignments changed;
  if (arrived != on_their_way_.end()) {
    on_their_way_.erase(on_their_way_.begin(), arrived + 1);
  } else {
    changed = adopt(running);
  }
  last_running_ = running;
  return changed;
}

TuningEditor::Lookahead::Lookahead(const TuningEditor& editor)
    : defaults_(editor.defaults_),
      from_(editor.state_.tuning),
      lineage_(editor.state_.lineage),
      added_(editor.added_) {}

void TuningEditor::Lookahead::follow(const SharedTuning& defaults, const SharedTuning& running) {
  copy_ = std::make_unique<TuningEditor>(defaults_, from_);
  copy_->state_.lineage = lineage_;
  copy_->added_ = added_;
  changed_ = copy_->follow(defaults, running);
}

Assignments TuningEditor::catch_up(Lookahead& ahead) {
  if (state_.tuning != ahead.from_ || last_running_ != ahead.from_ || edited_) return {};
  TuningEditor& copy = *ahead.copy_;
  copy.state_.layout += state_.layout;
  std::swap(state_, copy.state_);
  std::swap(defaults_, copy.defaults_);
  last_running_ = copy.last_running_;
  refusal_.clear();
  end_drag();
  for (Step& step : copy.done_) remember(std::move(step));
  return std::move(ahead.changed_);
}

std::optional<TuningEditor::Step> TuningEditor::write(const Assignments& assignments) {
  Step step;
  try {
    add_entries(assignments);
    for (const Assignment& assignment : assignments) {
      const Value before = state_.tunables.get(assignment.key);
      if (before == assignment.value) continue;
      state_.tunables.set(assignment.key, assignment.value);
      // As it reads back: a time is rounded to the microsecond, and dice are spelled one way.
      const Value after = state_.tunables.get(assignment.key);
      if (after != before) step.push_back({assignment.key, before, after});
    }
    if (!step.empty()) state_.tuning = state_.tunables.checked();
  } catch (const TuningError& error) {
    for (const Change& change : step) state_.tunables.set(change.key, change.before);
    refusal_ = error.cause().find(error.key()) == std::string::npos ? error.what() : error.cause();
    return std::nullopt;
  }
  for (const Change& change : step)
    state_.values[*state_.index_of(change.key)].value = change.after;
  edited_ = edited_ || !step.empty();
  refusal_.clear();
  note_withdrawals();
  return step;
}

void TuningEditor::add_entries(const Assignments& assignments) {
  Assignments unknown;
  std::ranges::copy_if(assignments, std::back_inserter(unknown), [this](const Assignment& each) {
    return state_.tunables.find(each.key) == nullptr;
  });
  if (unknown.empty()) return;
  rebind(with_values(*state_.tuning, unknown));
  edited_ = true;
}

Tunables TuningEditor::rebind(SharedTuning tuning) {
  state_.tuning = std::move(tuning);
  Tunables before = std::exchange(state_.tunables, Tunables(*state_.tuning));
  state_.values = state_.tunables.values();
  if (!std::ranges::equal(state_.tunables.all(), before.all(), {}, &Tunable::key, &Tunable::key)) {
    ++state_.layout;
    read_defaults();
  }
  return before;
}

void TuningEditor::remember(Step step) {
  if (step.empty()) return;
  done_.push_back(std::move(step));
  undone_.clear();
}

Assignments TuningEditor::adopt(const SharedTuning& running) {
  // The other party started from what the fight had, so edits that had not reached it go on top.
  const bool ahead = state_.tuning != last_running_ && (edited_ || !on_their_way_.empty());
  const Assignments pending = ahead ? differences(*last_running_, *state_.tuning) : Assignments{};
  const Tunables before = rebind(running);
  edited_ = false;
  write(pending);

  Step step;
  for (const Assignment& assignment : state_.values) {
    if (before.find(assignment.key) == nullptr || before.get(assignment.key) == assignment.value)
      continue;
    step.push_back({assignment.key, before.get(assignment.key), assignment.value});
  }
  end_drag();
  Assignments changed = side_of(step, &Change::after);
  remember(std::move(step));
  return changed;
}

// An entry that the defaults lack has nothing to go back to, so it counts as unchanged.
void TuningEditor::read_defaults() {
  const Tunables known(*defaults_);
  state_.defaults = state_.values;
  for (Assignment& assignment : state_.defaults) {
    if (known.find(assignment.key) != nullptr && !state_.lineage.is_withdrawn(assignment.key))
      assignment.value = known.get(assignment.key);
  }
}

// The mark is among the values, so that it follows undo, redo and each side of a comparison.
void TuningEditor::note_withdrawals() {
  std::set<std::string> withdrawn;
  for (const std::string& entry : added_) {
    const std::optional<std::size_t> title = state_.index_of(entry + ".title");
    if (title && to_text(state_.value(*title)).empty()) withdrawn.insert(entry);
  }
  if (withdrawn == state_.lineage.withdrawn) return;
  state_.lineage.withdrawn = std::move(withdrawn);
  ++state_.layout;
  read_defaults();
}

}  // namespace plusone::client
