#pragma once

#include "platform/clock.hpp"

namespace plusone::platform {

// From now on the close button only sends its window event, so that it may be answered with a
// question. A signal still quits at once.
void keep_running_when_closed();

// For a program that takes no input. Drops all events, and returns whether one asked it to quit.
bool poll_for_quit();

// Unlike SDL's wait for events, it does not poll every millisecond while a gamepad is attached.
void sleep_for(Clock::duration time);

}  // namespace plusone::platform
