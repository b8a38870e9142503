// The parts of the camp that have come to matter, so that a new player meets a few at a time. It
// follows from the camp's state alone, and always includes what the camp holds or uses.
#pragma once

#include "meta/camp/actions.hpp"

namespace plusone {

struct Revealed {
  bool forge{};
  // The field, and with it chores, rest and training.
  bool farm{};
  bool second_role{};
  EnumArray<Resource, bool> resources;
  EnumArray<Chore, bool> chores;
  EnumArray<GnomeRole, bool> roles;
  EnumArray<Building, bool> buildings;

  bool operator==(const Revealed&) const = default;
};

Revealed revealed_in(const Tuning& tuning, const Camp& camp, const Means& means);
Revealed all_revealed();

}  // namespace plusone
