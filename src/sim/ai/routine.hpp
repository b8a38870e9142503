// The bot as someone who has found a simple way to play, and sticks to it. It is as good at that as
// it can be without timing: it wastes no input on a key that would do nothing.
#pragma once

#include "sim/ai/context.hpp"

namespace plusone {

void follow_routine(const AiContext& ai, const Routine& routine);

}  // namespace plusone
