#include "sim/match/input_log.hpp"

#include <utility>

namespace plusone {

InputLog::Cursor::Cursor(const InputLog& log, std::size_t index) : log_(&log), index_(index) {
  follow_tuning();
}

TimedInput InputLog::Cursor::operator*() const {
  const Entry& kept = log_->entry(index_);
  return {kept.at,
          std::visit(Overloaded{[](const Order& order) -> Input { return order; },
                                [](const SharedInput& whole) { return *whole; },
                                [&](const SharedPatch&) -> Input { return Retune{tuning_}; }},
                     kept.input)};
}

void InputLog::Cursor::operator++() {
  ++index_;
  follow_tuning();
}

void InputLog::Cursor::follow_tuning() {
  if (index_ == log_->size()) return;
  const auto& input = log_->entry(index_).input;
  if (const auto* patch = std::get_if<SharedPatch>(&input))
    tuning_ = (*patch)->applied_to(*tuning_);
  const auto* whole = std::get_if<SharedInput>(&input);
  if (whole == nullptr) return;
  if (const auto* retune = std::get_if<Retune>(whole->get())) tuning_ = retune->tuning;
}

void InputLog::add(Instant at, const Input& input) {
  const auto* retune = std::get_if<Retune>(&input);
  if (const auto* order = std::get_if<Order>(&input)) {
    add({at, *order});
  } else if (retune != nullptr && last_tuning_) {
    add({at, std::make_shared<const TuningPatch>(*last_tuning_, *retune->tuning)});
  } else {
    add({at, std::make_shared<const Input>(input)});
  }
  if (retune != nullptr) last_tuning_ = retune->tuning;
}

// The first Retune of `more` is whole, so its patches still follow the right one.
void InputLog::append(const InputLog& more) {
  const std::size_t count = more.size();
  for (std::size_t index = 0; index < count; ++index) add(more.entry(index));
  if (more.last_tuning_) last_tuning_ = more.last_tuning_;
}

const InputLog::Entry& InputLog::entry(std::size_t index) const {
  const std::size_t page = index / kPageSize;
  return (page < full_pages_.size() ? *full_pages_[page] : last_page_)[index % kPageSize];
}

void InputLog::add(Entry entry) {
  last_page_.push_back(std::move(entry));
  if (last_page_.size() == kPageSize) {
    full_pages_.push_back(std::make_shared<const Page>(std::exchange(last_page_, {})));
  }
}

}  // namespace plusone
