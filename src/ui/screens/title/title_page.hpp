#pragma once

#include "meta/goal/goal.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/title/doors.hpp"

namespace plusone::ui {

struct TitleChoices {
  std::function<void(Door)> open;
  // Only the label and the function of each count.
  std::vector<Row> buttons;
};

// Three doors over a line of buttons. Left and right go along a line, and up and down change it.
class TitlePage {
 public:
  void select(Door door);
  void select_first_button();

  void press(Control control, const TitleChoices& choices);
  // Also carries out what the mouse does.
  void draw(const Screen& screen, const TitleChoices& choices, const std::optional<Goal>& goal);

 private:
  void choose(const TitleChoices& choices) const;
  // Returns whether the box was clicked.
  bool follow_pointer(const Screen& screen, const Box& box, bool door, std::size_t index);

  bool on_doors_ = true;
  std::size_t door_ = 0;
  std::size_t button_ = 0;
};

// Where the first door stands on a screen with this body.
Box first_door_box(const Box& body);
// The part of the window that the title leaves to the fighters.
Box room_beside_title();

}  // namespace plusone::ui
