// The move editor's edits that take more than one value. Nothing here draws.
#pragma once

#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// "Quick jab" is named "quick_jab".
std::string entry_name_for(std::string_view title);
// Such as "weapons.sword".
std::string entry_prefix(MoveTable table, std::string_view name);
// Why no new entry can have this title, if that is so.
std::optional<std::string> why_unfit(const TuningValues& values, MoveTable table,
                                     std::string_view title);

struct NewEntry {
  std::string prefix;
  std::optional<std::string> original;
  // All of its values, and any that put it in the hero's hands.
  Assignments values;
  // Its values while it is out of play, with an empty title as their mark.
  Assignments withdrawn;
};

// Throws Error or TuningError for a name that is unfit, or a table that is full.
NewEntry new_entry(const TuningValues& values, const AddEntry& wanted);

// The edit, and what must change with it for its entry to stay valid. So a window's new anchor or
// measure carries its edges and rewards over.
Assignments with_consequences(const Tuning& tuning, const Assignment& edit);

enum class SkillPart : std::uint8_t { strike, stance, heal, step };
constexpr auto enum_names(SkillPart /*tag*/) {
  return name_list("Strike", "Stance", "Heal", "Step");
}

bool has_part(const SkillSpec& skill, SkillPart part);
// Gives the skill a plain form of the part, or takes the part away. The others stay as they are.
Assignments part_toggled(const SkillSpec& skill, SkillPart part);

// The hero's list of skills, with this one added.
Assignment given_to_hero(const Tuning& tuning, const std::string& skill);

}  // namespace plusone::ui
