#pragma once

#include <span>
#include <string_view>

#include "base/drawing.hpp"

namespace plusone::view {

// How the motes in the air move.
struct Drift {
  vec2 travel{-3, -3.6F};  // metres along and up, over a mote's life
  float seconds = 9;       // the shortest life
  float size = 0.022F;
  bool glows = false;
};

// One backdrop. Its shader, shaders/NAME.frag, lights the wall, the floor and the props.
struct Scenery {
  std::string_view name;
  // What stands against the back wall, in centimetres from the middle of its foot.
  Drawing (*paint_props)() = nullptr;
  // Open fires on the wall, in metres.
  std::span<const vec2> flames;
  // Metres of scene from the window's top to its bottom, at the closest.
  float closest_view = 5;
  Color light;    // on the figures
  Color motes;    // drifting in the air
  vec2 shadow{};  // where the top of a figure one unit tall casts it, on the screen
  Drift drift;
};

std::span<const Scenery> all_scenery();

// An unknown name gives the arena.
const Scenery& scenery_named(std::string_view name);

}  // namespace plusone::view
