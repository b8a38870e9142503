#include "sim/match/input_log.hpp"

#include <utility>

namespace plusone {

void InputLog::add(Instant at, const Input& input) {
  const auto* order = std::get_if<Order>(&input);
  add(order ? Entry{at, *order} : Entry{at, std::make_shared<const Input>(input)});
}

void InputLog::append(const InputLog& more) {
  const std::size_t count = more.size();
  for (std::size_t index = 0; index < count; ++index) add(more.entry(index));
}

TimedInput InputLog::operator[](std::size_t index) const {
  const Entry& kept = entry(index);
  const auto* order = std::get_if<Order>(&kept.input);
  return {kept.at, order ? Input(*order) : *std::get<1>(kept.input)};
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
