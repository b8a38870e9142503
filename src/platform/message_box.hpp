#pragma once

#include <string>

namespace plusone::platform {

// Whether standard error goes where nobody will look, as when a desktop's launcher starts the
// program: not to a terminal, a pipe, or a file that was opened for this run.
bool errors_go_unread();

enum class Severity { warning, error };

// Waits until it is dismissed. It needs no window and no OpenGL, and does nothing without a
// display.
void show_message_box(Severity severity, const std::string& title, const std::string& text);

}  // namespace plusone::platform
