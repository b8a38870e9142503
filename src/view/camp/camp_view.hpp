// What the picture of the camp shows, and where. Places are in camp units with y up: the clearing
// is kClearing in size, and a unit is about a pixel of a 1280x720 window.
#pragma once

#include <array>
#include <vector>

#include "base/color.hpp"
#include "base/screen_geometry.hpp"

namespace plusone::view {

constexpr vec2 kClearing{900, 590};
constexpr vec2 kFirePlace{462, 218};
constexpr vec2 kHeroPlace{384, 226};
constexpr vec2 kPumpPlace{392, 84};
constexpr vec2 kMinePlace{812, 350};
constexpr vec2 kRefineryPlace{704, 246};
constexpr vec2 kForgePlace{836, 212};
constexpr vec2 kGroundsPlace{560, 62};
constexpr int kFieldColumns = 8;
constexpr int kMostStumpsShown = 12;

// What a gnome is seen to do.
enum class GnomeActivity : std::uint8_t {
  watering,
  pumping,
  sowing,
  harvesting,
  mining,
  sparring,
  brewing,
  catching,
  chopping,
  refining,
  training,
  idling,
  waiting
};

enum class Crop : std::uint8_t { bare, sown, growing, ripe };

// All that stands still, and is painted once.
struct Settlement {
  int land = 0;                 // 0 to 3
  std::array<bool, 5> homes{};  // from the hut to the village
  bool grounds = false;
  bool academy = false;

  int field_rows() const { return 2 + land; }
  bool operator==(const Settlement&) const = default;
};

struct GnomeView {
  GnomeActivity activity = GnomeActivity::idling;
  bool selected = false;
};

struct CampView {
  // The part of the window that the clearing must fit in, as shares with y down.
  Rect stage{{0, 0}, {1, 1}};
  Settlement settlement;
  std::vector<Crop> plots;  // row by row
  int stumps = 0;
  // How large the piles are, from 0 to 1.
  float wood = 0;
  float ore = 0;
  float metal = 0;
  std::vector<GnomeView> gnomes;
  float hour = 12;
  float time = 0;  // seconds, for motion
};

struct GnomePosition {
  vec2 place{};
  float facing = 1;
  bool walking = false;
};

// From camp units to the pixels, or any other units, of a window of this size.
Placement camp_placement(const CampView& camp, vec2 window);

// Gnomes that share an activity stand apart.
GnomePosition gnome_position(const CampView& camp, std::size_t gnome);

vec2 plot_place(int plot);
Color hat_color(std::size_t gnome);

}  // namespace plusone::view
