// From the camp's state to its picture.
#pragma once

#include "meta/camp/prospects.hpp"
#include "view/camp/camp_view.hpp"

namespace plusone::ui {

// The camp's age counts from its first morning.
Minutes camp_clock(const Camp& camp);

// `seconds` drives the motion. A gnome with two roles takes turns at them.
view::CampView camp_view_of(const Tuning& tuning, const Camp& camp,
                            const EnumArray<Resource, Prospect>& stores, float seconds);

}  // namespace plusone::ui
