// The names that view/ has drawings for, so that a file can be checked without it. A test keeps the
// two in step.
#pragma once

#include "base/enums.hpp"

namespace plusone::io {

inline constexpr auto kUnitLookNames =
    name_list("villager", "hero", "dummy", "militia", "warrior", "veteran", "knight", "archer",
              "crossbowman", "healer", "scout", "gnome", "goblin", "orc_warrior", "orc_archer",
              "orc_brute", "troll", "slime", "slime_minion", "insect", "beast", "wolf_cub", "flyer",
              "crawler", "plant", "giant_slime", "beetle_lord", "alpha_wolf", "sky_serpent",
              "crystal_spider", "frost_wyrm", "lava_titan");

inline constexpr auto kWeaponLookNames = name_list(
    "sword", "bow", "claymore", "mace", "dagger", "knuckles", "spear", "crossbow", "wand",
    "longsword", "staff", "short_bow", "knife", "cleaver", "great_axe", "fists", "natural");

inline constexpr auto kQuirkLookNames =
    name_list("aura", "split", "hardened_shell", "pack_leader", "aerial_phase", "web_trap",
              "frost_armor", "molten_core");

inline constexpr auto kSceneryNames =
    name_list("arena", "dojo", "meadow_path", "pine_vale", "dark_forest", "mountain_pass",
              "crystal_caves", "frozen_tundra", "volcano_core");

}  // namespace plusone::io
