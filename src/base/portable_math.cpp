#include "base/portable_math.hpp"

#include <cmath>
#include <numbers>

namespace plusone {

double portable_log(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(value, &exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int power = 31; power >= 1; power -= 2) sum = sum * ratio * ratio + 1.0 / power;
  return 2 * ratio * sum + exponent * std::numbers::ln2;
}

double portable_pow(double value, double exponent) {
  const double logarithm = exponent * portable_log(value);
  const double doublings = std::round(logarithm / std::numbers::ln2);
  const double rest = logarithm - doublings * std::numbers::ln2;
  double sum = 1;
  for (int power = 14; power >= 1; --power) sum = 1 + sum * rest / power;
  return std::ldexp(sum, static_cast<int>(doublings));
}

}  // namespace plusone
