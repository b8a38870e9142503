#pragma once

#include <string>

namespace plusone::platform {

// Whether an error needs a box to be seen, as when a double click has started the program.
bool errors_go_unread();

enum class Severity { warning, error };

// Waits until it is dismissed. It needs no window and no OpenGL, and does nothing without a
// display.
void show_message_box(Severity severity, const std::string& title, const std::string& text);

}  // namespace plusone::platform
