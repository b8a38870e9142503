#pragma once

#include <optional>
#include <string>

#include "sim/combat/state/fight.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// What the control does for this fight's player: a key of the skill bar has its move's title.
// Empty for one that makes no move.
std::optional<std::string> title_in(const Fight& fight, Control control);

// The keys for a designer's skills, which do nothing until there is such a skill.
constexpr bool is_spare(Control control) {
  return control >= Control::skill1 && control <= Control::skill4;
}

}  // namespace plusone::ui
