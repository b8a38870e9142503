// The colours of verdicts and wounds.
#pragma once

#include "sim/rules/terms.hpp"
#include "ui/kit/theme.hpp"

namespace plusone::ui {

Colour verdict_colour(Verdict verdict);
ImU32 wound_colour(Wound wound);

}  // namespace plusone::ui
