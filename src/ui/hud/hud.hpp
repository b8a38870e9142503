#pragma once

#include <optional>
#include <utility>

#include "ui/hud/skill_bar.hpp"
#include "ui/hud/vitals_plate.hpp"

namespace plusone::ui {

// Where the parts of the HUD go, in the area that the panels leave.
struct HudLayout {
  HudLayout() = default;
  // `bar_size` and `with_bodies` are wishes, which a small area cuts down.
  // Without a strip the skill bar has the bottom to itself.
  HudLayout(const Box& area, Point bar_size, bool with_strip, bool with_bodies = false);

  Box player;
  Box target;
  Box skill_bar;
  Box strip;
  // The middle of the bottom edge of a line of advice.
  Point hint{};
  // What is left for the fighters.
  Box stage;
  // How far the body plates reach into it from its upper corners.
  float corners = 0;
  // Whether a body plate hangs under each side's vitals.
  bool bodies = false;
};

// What is always on screen in a fight: both sides' vitals, the combo count and the skill bar.
class Hud {
 public:
  void observe(const Event& event);
  void pressed(Move move) { skill_bar_.pressed(move); }
  void clear() { combo_ = {}; }

  // `discreet` leaves out tuned figures, for a blind comparison. Returns the bottom left corner
  // of the player's plates.
  Point draw(const Fight& fight, const Bindings& bindings, const HudLayout& layout, bool discreet);
  // The keys of the help and the menu, which can be clicked. With `leaves`, the menu's key returns
  // from a viewer instead.
  void draw_corner_hints(const Bindings& bindings, const HudLayout& layout, bool leaves);
  // The key of a hint that was clicked, once.
  std::optional<Control> take_click() { return std::exchange(clicked_, std::nullopt); }

 private:
  struct ComboCount {
    int hits = 0;
    bool extended = false;
    float opacity = 0;
    float bounce = 0;
  };

  void draw_combo(const Fight& fight, Point top_right);

  SkillBar skill_bar_;
  VitalsPlate player_;
  VitalsPlate target_;
  ComboCount combo_;
  std::optional<Control> clicked_;
};

}  // namespace plusone::ui
