#pragma once

#include <fmt/format.h>

#include <string>

#include "base/time.hpp"
#include "os/clock_step.hpp"

namespace plusone::client {

// For wherever timing is shown. Empty unless the clock that dates keys is coarse.
inline std::string clock_caution() {
  const auto step = os::coarse_clock_step();
  if (!step) return "";
  return fmt::format("This browser rounds its clock, so a press may be judged up to {:.3g} ms off.",
                     to_milliseconds(*step));
}

}  // namespace plusone::client
