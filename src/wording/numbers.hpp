// Shares, times and dates as people read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace plusone {

// Stands in for a figure that is not known.
inline constexpr std::string_view kNoValue = "-";

// Measured figures: "78%", "34.5 ms", "+3.0 ms".
std::string percent(std::optional<double> share);
std::string millis(std::optional<double> value);
std::string signed_millis(std::optional<double> value);

// A tuned share, to three digits: "12.5%".
std::string tuned_percent(double share);
// "+2", "−35".
std::string with_sign(double value);

// "825 ms", with as many decimals as it has.
std::string milliseconds_text(Duration time);
// "34 ms". Below a millisecond it keeps its decimals, so a miss is never by "0 ms".
std::string rounded_milliseconds_text(Duration duration);
// "1:05", or "1:02:05" from an hour on.
std::string clock_text(Duration time);
// "1:05.250".
std::string exact_clock_text(Duration time);
// "2026-03-01T14:05:09Z" as "2026-03-01 14:05".
std::string short_date(std::string_view iso);

}  // namespace plusone
