#pragma once

#include <array>
#include <string_view>

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

enum class Door : std::uint8_t { play, practise, design };

struct DoorSpec {
  Door door{};
  std::string_view title;
  // In two lines.
  std::array<std::string_view, 2> note;
};

inline constexpr auto kDoors = std::to_array<DoorSpec>({
    {Door::play, "Play", {"The adventure, the camp", "and the gauntlet"}},
    {Door::practise, "Practise", {"The dojo, lessons,", "drills and the arena"}},
    {Door::design, "Design", {"Tuning, moves,", "the lab and replays"}},
});

constexpr const DoorSpec& spec_of(Door door) {
  return kDoors.at(static_cast<std::size_t>(door));
}

// An arch with a picture of what lies behind it. That of a `lit` door moves.
void draw_door(const Canvas& canvas, const Box& box, Door door, bool lit);

}  // namespace plusone::ui
