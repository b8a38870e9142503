#pragma once

#include <cstdint>

namespace plusone {

// Premultiplied by alpha, so light that adds to the picture is a colour with no alpha.
struct Color {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  constexpr Color faded(float opacity) const {
    return {r * opacity, g * opacity, b * opacity, a * opacity};
  }
  constexpr Color shaded(float brightness) const {
    return {r * brightness, g * brightness, b * brightness, a};
  }
  constexpr Color as_light(float strength = 1) const {
    return {r * strength, g * strength, b * strength, 0};
  }
  constexpr Color towards(Color to, float t) const {
    return {r + (to.r - r) * t, g + (to.g - g) * t, b + (to.b - b) * t, a + (to.a - a) * t};
  }
  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  const auto channel = [hex](unsigned shift) {
    return static_cast<float>((hex >> shift) & 0xFFU) / 255;
  };
  return {channel(16), channel(8), channel(0), 1};
}

constexpr Color kWhite = rgb(0xFFFFFF);
constexpr Color kInk = rgb(0x17111D);
constexpr Color kGold = rgb(0xFFC53D);

}  // namespace plusone
