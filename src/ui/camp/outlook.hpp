// From the camp's state to its picture.
#pragma once

#include "campaign/camp/prospects.hpp"
#include "ui/canvas.hpp"
#include "view/camp/sight.hpp"

namespace plusone::ui {

// The camp's age counts from its first morning.
Minutes camp_clock(const Camp& camp);

// `seconds` drives the motion. A gnome with two roles takes turns at them.
view::CampSight sight_of(const Tuning& tuning, const Camp& camp,
                         const EnumArray<Resource, Prospect>& stores, float seconds);

// The gnomes' names, their training, and who waits for housing.
void draw_name_tags(const Canvas& canvas, const view::CampSight& sight, const Camp& camp);

}  // namespace plusone::ui
