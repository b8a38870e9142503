#pragma once

#include "client/modes/adventure/adventure_mode.hpp"

namespace plusone::client {

// Goes from the adventure's screens to the camp, and back.
inline constexpr ui::Control kCampKey = ui::Control::save_state;
inline constexpr ui::Control kSandboxKey = ui::Control::take_over;

// The camp, or what is wrong with the save.
std::unique_ptr<Mode> enter_camp(const AdventureServices& services);

}  // namespace plusone::client
