#include "platform/key_stamps.hpp"

#include <algorithm>

namespace plusone::platform {

void KeyStamps::add(const KeyReport& report, Instant at) {
  const std::scoped_lock lock(mutex_);
  if (stamps_.size() == kMostKept) stamps_.pop_front();
  stamps_.push_back({report, at});
}

std::optional<Instant> KeyStamps::take(const KeyReport& report) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(stamps_, [&](const Stamp& stamp) {
    const std::chrono::milliseconds apart(
        static_cast<std::int32_t>(report.tick - stamp.report.tick));
    return stamp.report.scan_code == report.scan_code && stamp.report.down == report.down &&
           std::chrono::abs(apart) <= kTickStep;
  });
  if (found == stamps_.end()) return std::nullopt;
  const Instant at = found->at;
  // Both reports come in one order, so the window will never ask for those before this.
  stamps_.erase(stamps_.begin(), found + 1);
  return at;
}

}  // namespace plusone::platform
