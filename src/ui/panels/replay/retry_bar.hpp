// The bar under a miss that is being tried again: what it was, how the tries went, and the keys.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

inline constexpr float kRetryBarHeight = 88;

struct RetryTry {
  Verdict verdict{};
  // "Late by 12 ms".
  std::string words;
};

struct RetryView {
  std::string heading;
  // Oldest first.
  std::span<const RetryTry> tries;
  // Shown until the first try.
  std::string advice;
  bool has_next = false;
};

// Returns the key that was clicked.
std::optional<Control> draw_retry_bar(const Box& box, const RetryView& view,
                                      const Bindings& bindings);

}  // namespace plusone::ui
