#pragma once

#include "ai/bot_profile.hpp"

namespace plusone {

// The computer players of one fight.
class Minds {};

}  // namespace plusone
