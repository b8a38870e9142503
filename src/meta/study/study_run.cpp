#include "meta/study/study_run.hpp"

#include <algorithm>
#include <utility>

namespace plusone::study {

StudyRun::StudyRun(const Study& study, Result result)
    : study_(&study), result_(std::move(result)), tally_(play_round(study, result_, 0)) {
  move_on();
}

bool StudyRun::has_begun() const {
  return std::ranges::any_of(result_.rounds,
                             [](const Round& round) { return !round.parts.empty(); });
}

bool StudyRun::is_finished() const {
  return round_ + 1 == result_.rounds.size() && tally_.is_complete() && question() == nullptr;
}

const Question* StudyRun::question() const {
  const std::size_t next = result_.rounds[round_].answers.size();
  const bool is_due = round_ > 0 && tally_.is_complete() && next < study_->questions.size();
  return is_due ? &study_->questions[next] : nullptr;
}

void StudyRun::answer(int value) {
  result_.rounds[round_].answers.push_back(value);
}

void StudyRun::move_on() {
  while (tally_.is_complete() && question() == nullptr && !is_finished())
    tally_ = play_round(*study_, result_, ++round_);
}

PartStart StudyRun::begin_part() {
  part_.emplace();
  part_number_ = result_.rounds[round_].parts.size();
  kept_ = tally_.done();
  tally_.begin_part(part_number_);
  return part_start(*study_, result_, round_, part_number_);
}

void StudyRun::applied(const TimedInput& input) {
  const auto* speed = std::get_if<SetSpeed>(&input.input);
  if (!part_ || (speed == nullptr && !std::holds_alternative<Order>(input.input))) return;
  part_->inputs.add(input.at, input.input);
  tally_.applied(input);
}

void StudyRun::observe(const Event& event) {
  if (part_) tally_.observe(event);
}

bool StudyRun::keep_progress(const Match& match) {
  if (!part_) return false;
  const bool fight_is_over = tally_.count_fight(match);
  if (std::exchange(kept_, tally_.done()) == tally_.done()) return false;
  part_->until = match.now();
  std::vector<Part>& parts = result_.rounds[round_].parts;
  parts.resize(part_number_ + 1);
  parts.back() = *part_;
  if (fight_is_over || tally_.is_complete()) part_.reset();
  return true;
}

}  // namespace plusone::study
