#include "meta/adventure/timing_record.hpp"

#include <algorithm>
#include <cmath>

#include "meta/adventure/progress.hpp"

namespace plusone {
namespace {

void add_window(WindowRecord& total, const WindowRecord& more) {
  for (const auto member :
       {&WindowRecord::tries, &WindowRecord::hits, &WindowRecord::perfect, &WindowRecord::slowed,
        &WindowRecord::measured, &WindowRecord::error_ms, &WindowRecord::squared_error_ms}) {
    add_to(total.*member, more.*member);
  }
  total.error_ms = std::max(total.error_ms, -kLargestTotal);
}

WindowRecord record_of_try(const Attempt& attempt, double speed) {
  const bool hit = is_success(attempt.verdict);
  WindowRecord one{.tries = 1,
                   .hits = hit ? 1 : 0,
                   .perfect = hit && attempt.perfect ? 1 : 0,
                   .slowed = speed < 1 ? 1 : 0};
  if (speed <= 0) return one;
  one.measured = 1;
  one.error_ms = std::llround(to_milliseconds(attempt.press.value() - attempt.centre) / speed);
  one.squared_error_ms = one.error_ms * one.error_ms;
  return one;
}

}  // namespace

std::optional<double> WindowRecord::bias_ms() const {
  if (measured == 0) return std::nullopt;
  return static_cast<double>(error_ms) / static_cast<double>(measured);
}

std::optional<double> WindowRecord::spread_ms() const {
  if (measured < 2) return std::nullopt;
  const double about_mean =
      static_cast<double>(squared_error_ms) - static_cast<double>(error_ms) * bias_ms().value();
  return std::sqrt(std::max(0.0, about_mean) / static_cast<double>(measured - 1));
}

const Attempt* players_try(const Event& event) {
  const Attempt* attempt = attempt_settled_by(event);
  const bool tried = attempt != nullptr && attempt->by == kPlayer && attempt->press;
  return tried && attempt->window ? attempt : nullptr;
}

void TimingRecord::add(const Event& event, const Tuning& tuning, double speed) {
  if (const auto* hit = event.as<Hit>(); hit != nullptr && hit->by == kPlayer) {
    longest_combo = std::max<std::int64_t>(longest_combo, hit->combo);
  } else if (const Attempt* attempt = players_try(event)) {
    add_window(windows[tuning.windows[attempt->id].name], record_of_try(*attempt, speed));
  }
}

void TimingRecord::add(const TimingRecord& more) {
  for (const auto& [name, window] : more.windows) add_window(windows[name], window);
  longest_combo = std::max(longest_combo, more.longest_combo);
  add_to(runs, more.runs);
  played = std::min(played + more.played, kLongestPlay);
}

}  // namespace plusone
