#include "base/random.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace plusone {
namespace {

// SplitMix64's finaliser. PCG streams that share a seed are correlated unless it is scrambled.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31U);
}

// std::log may round differently from one C library to the next, so this sums its series.
double portable_log(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(value, &exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int power = 31; power >= 1; power -= 2) sum = sum * ratio * ratio + 1.0 / power;
  return 2 * ratio * sum + exponent * std::numbers::ln2;
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream)
    : engine_(scrambled(scrambled(seed) + stream), stream) {}

int Random::die(int sides) {
  return 1 + static_cast<int>(engine_(static_cast<std::uint32_t>(sides)));
}

std::size_t Random::weighted(std::span<const int> weights) {
  int roll = die(std::accumulate(weights.begin(), weights.end(), 0));
  std::size_t position = 0;
  while (roll > weights[position]) roll -= weights[position++];
  return position;
}

double Random::share() {
  return engine_() * 0x1p-32;
}

double Random::between(double low, double high) {
  return low + (high - low) * share();
}

bool Random::chance(double probability) {
  return share() < probability;
}

// Marsaglia's polar method, which needs no trigonometry.
double Random::normal() {
  while (true) {
    const double u = between(-1, 1);
    const double v = between(-1, 1);
    const double square = u * u + v * v;
    if (square > 0 && square < 1) return u * std::sqrt(-2 * portable_log(square) / square);
  }
}

}  // namespace plusone
