// The events of a fight, told as lines of the log.
#pragma once

#include <string>

#include "sim/combat/state/fight.hpp"
#include "ui/kit/theme.hpp"

namespace plusone::ui {

// How a landed blow's dice became lost HP and stamina.
std::string arithmetic_text(const Hit& hit);

enum class Topic : std::uint8_t { timing, hits, moves, state, motion };
constexpr auto enum_names(Topic /*tag*/) {
  return name_list("timing", "hits", "moves", "state", "motion");
}

struct EventText {
  Topic topic{};
  std::string headline;
  std::string detail;
  Colour colour = colour::kText;
};

EventText describe(const Event& event, const Fight& fight);

}  // namespace plusone::ui
