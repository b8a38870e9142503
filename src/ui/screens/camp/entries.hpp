// The rows of the camp's pages, each with what the panel under them says about it.
#pragma once

#include "ui/kit/menu/rows.hpp"
#include "ui/screens/camp/access.hpp"

namespace plusone::ui {

struct CampLine {
  std::string text;
  ImU32 colour = colour::kText;
  // Draws a bar under the text.
  std::optional<float> share;
};

struct CampEntry {
  Row row;
  std::vector<CampLine> lines;
  // It is dimmed, but can still be chosen, to be told why.
  bool refused = false;
};

using CampEntries = std::vector<CampEntry>;

// Adds the action's cost, and why it would be refused, to `entry`, and makes Enter try it.
CampEntry offer(CampAccess& access, CampEntry entry, const CampAction& action, std::string done);

CampEntries building_entries(CampAccess& access);
CampEntries forge_entries(CampAccess& access);
CampEntries chore_entries(CampAccess& access);
CampEntries rest_entries(CampAccess& access);
CampEntries sandbox_entries(CampAccess& access);

}  // namespace plusone::ui
