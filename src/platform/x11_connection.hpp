#pragma once

#include <memory>

#include "platform/pixel_size.hpp"

// Xlib's `Display`. Its header defines macros such as None and Status, which must not spread.
struct _XDisplay;  // NOLINT(readability-identifier-naming)

namespace plusone::platform {

using X11Connection = std::unique_ptr<_XDisplay, int (*)(_XDisplay*)>;

// Another connection to the same X server. Null if that refuses.
X11Connection connect_again(_XDisplay* first);

// A window's size as the server has it. SDL's may be ahead of this, or behind it.
PixelSize size_on_server(const X11Connection& connection, unsigned long window);

}  // namespace plusone::platform
