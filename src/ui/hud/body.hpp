// The body diagram, and the HUD's plate that is built round it.
#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

inline constexpr Point kBodySize{64, 88};

// Each part has its armor written on it, and the colour of that armor or of its wound.
void draw_body(const Canvas& canvas, Point corner, const Fight& fight, const Fighter& fighter,
               bool with_values = true);

// A line for each wound, with what it does. Returns the height that they take.
float draw_wounds(const Canvas& canvas, Point corner, float width, const Fight& fight,
                  const Fighter& fighter, bool with_values = true);

// Whether armor and wounds have a part in this fight. Against a straw dummy they have none.
bool bodies_matter(const Fight& fight);

// Armor, way of defending, breath, charge and wounds, in a plate that hangs under `above`.
// `discreet` leaves out tuned figures. Returns the plate's box.
Box draw_body_plate(const Box& above, const Fight& fight, const Fighter& fighter, bool discreet);

}  // namespace plusone::ui
