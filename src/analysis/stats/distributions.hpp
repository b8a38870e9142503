// Student's t, from Boost.Math.
#pragma once

#include <cstddef>

namespace plusone::analysis {

// The standard normal distribution has 95% within this of zero.
inline constexpr double kNormal95 = 1.959963984540054;

// The same for Student's t, which takes its place when the deviation is that of `count` values,
// at least two.
double student_95(std::size_t count);

// Of Student's t with this many degrees of freedom. Both give NaN for NaN.
double student_density(double degrees, double t);
double student_share_below(double degrees, double t);

}  // namespace plusone::analysis
