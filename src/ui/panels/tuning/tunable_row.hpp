#pragma once

#include <utility>

#include "ui/kit/canvas.hpp"
#include "ui/panels/tuning/move_values.hpp"
#include "ui/panels/tuning/tunable_groups.hpp"

namespace plusone::ui {

struct RowContent {
  const Tunable& tunable;
  std::string_view label;
  const Value& value;
  // What the value is marked against, and goes back to.
  const Value& usual;
  std::optional<Followed> followed;
};

struct RowEdit {
  Value value;
  // It is one moment of a drag.
  bool dragged = false;
};

// Draws the control that a tunable's declaration calls for. Keep one for a list of rows: it knows
// which of them is being dragged or typed in.
class TunableRows {
 public:
  std::optional<RowEdit> draw(const RowContent& row);

  // Why the last typed text could not be read; given once.
  std::optional<std::string> take_complaint() { return std::exchange(complaint_, std::nullopt); }

 private:
  std::optional<RowEdit> draw_value(const RowContent& row, const Box& box);
  std::optional<RowEdit> draw_typing(const RowContent& row, const Box& box);
  std::optional<RowEdit> draw_slider(const RowContent& row, const Box& box);

  std::string typing_key_;
  std::string typed_;
  bool wants_keyboard_ = false;
  std::optional<std::string> complaint_;
  // A slider's range holds still under the pointer.
  std::string dragged_key_;
  SliderRange dragged_range_;
};

}  // namespace plusone::ui
