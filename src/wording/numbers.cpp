#include "wording/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"

namespace plusone {

std::string percent(std::optional<double> share) {
  if (!share) return std::string(kNoValue);
  // Only none is 0%, and only all is 100%.
  if (*share > 0 && *share < 0.005) return "<1%";
  if (*share < 1 && *share >= 0.995) return ">99%";
  return fmt::format("{}%", std::lround(*share * 100));
}

std::string millis(std::optional<double> value) {
  return value ? fmt::format("{:.1f} ms", to_tenths(*value)) : std::string(kNoValue);
}

std::string signed_millis(std::optional<double> value) {
  return value ? fmt::format("{:+.1f} ms", to_tenths(*value)) : std::string(kNoValue);
}

std::string tuned_percent(double share) {
  return fmt::format("{:.3g}%", 100 * share);
}

std::string with_sign(double value) {
  return fmt::format("{}{:.3g}", value < 0 ? "−" : "+", std::abs(value));
}

std::string milliseconds_text(Duration time) {
  return fmt::format("{:.10g} ms", to_milliseconds(time));
}

std::string rounded_milliseconds_text(Duration duration) {
  const double milliseconds = to_milliseconds(duration);
  return fmt::format("{} ms", std::abs(milliseconds) < 1 ? milliseconds : std::round(milliseconds));
}

std::string clock_text(Duration time) {
  const std::chrono::hh_mm_ss parts(time);
  if (parts.hours().count() == 0) {
    return fmt::format("{}:{:02}", parts.minutes().count(), parts.seconds().count());
  }
  return fmt::format("{}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(),
                     parts.seconds().count());
}

std::string exact_clock_text(Duration time) {
  const auto part = std::chrono::floor<std::chrono::milliseconds>(time % std::chrono::seconds(1));
  return fmt::format("{}.{:03}", clock_text(time), part.count());
}

std::string short_date(std::string_view iso) {
  constexpr std::size_t kToTheMinute = 16;
  std::string date(iso.substr(0, kToTheMinute));
  std::ranges::replace(date, 'T', ' ');
  return date;
}

}  // namespace plusone
