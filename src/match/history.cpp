#include "match/history.hpp"

#include <utility>

namespace plusone {

History::History(SharedTuning tuning, Setup setup)
    : first_tuning_(std::move(tuning)), setup_(std::make_shared<const Setup>(std::move(setup))) {}

void History::add(TimedInput input) {
  constexpr std::size_t kPageSize = 128;
  last_page_.push_back(std::move(input));
  if (last_page_.size() == kPageSize) {
    full_pages_.push_back(std::make_shared<const Page>(std::exchange(last_page_, {})));
  }
}

void History::append_to(std::vector<TimedInput>& inputs) const {
  for (const auto& page : full_pages_) inputs.insert(inputs.end(), page->begin(), page->end());
  inputs.insert(inputs.end(), last_page_.begin(), last_page_.end());
}

}  // namespace plusone
