#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

// Make the rows anew for each key and each frame, from the state that their functions change.
struct Row {
  std::string label;
  std::string value;
  // Explains the row. Where it goes is the screen's choice, unless RowLook::with_notes is set.
  std::string note;
  // Left and right call it with -1 and 1.
  std::function<void(int step)> change;
  // Enter calls it. Without it, Enter is a step to the right.
  std::function<void()> choose;
  // A caption above the row, which begins a group.
  std::string heading;
  // A disabled row can be selected, so that its note can say why, but does nothing.
  bool enabled = true;
  // Stands out as the way on.
  bool primary = false;
  // Left and right may act again while they are held.
  bool repeats = false;
  // Draws more over the row.
  std::function<void(const Screen&, const Box&, bool selected)> decorate;
};

struct RowLook {
  float height = 30;
  Font font = Font::body;
  bool with_notes = false;
};

// A column of rows: up and down select, left and right change, Enter chooses. It scrolls to keep
// the selected row in sight.
class RowList {
 public:
  // Returns whether the key is one of those.
  bool press(Control control, const std::vector<Row>& rows);
  // Also carries out what the mouse does.
  void draw(const Screen& screen, const Box& box, const std::vector<Row>& rows,
            const RowLook& look = {});

  // As of the last key or frame.
  std::size_t selected() const { return selected_; }
  void select(std::size_t row) { selected_ = row; }

 private:
  std::size_t selected_ = 0;
  std::size_t first_shown_ = 0;
};

// The index `step` places on among `count`, going round at the ends.
std::size_t stepped(std::size_t index, int step, std::size_t count);

// The choice `step` places from `current`, or from the first if it is not among them.
template <class T>
T stepped(const std::vector<T>& choices, const T& current, int step) {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i] == current) return choices[stepped(i, step, choices.size())];
  }
  return choices.empty() ? current : choices.front();
}

// The track and thumb beside a list that shows `shown` of `count` lines from `first` on.
void draw_scroll_mark(const Canvas& canvas, const Box& list, std::size_t first, std::size_t shown,
                      std::size_t count);

}  // namespace plusone::ui
