#pragma once

#include "platform/gl_context.hpp"

namespace plusone::gfx {

// Software OpenGL sends its frames through the X server, which delays keys in three ways:
// - On SDL's connection, the main thread wakes for each reply to the drawing thread, and spins
//   until that thread has read it. So this context has a connection of its own.
// - A server that is copying a frame reads no key. So this one sends the frame in bands.
// - Its threads keep a core from the server and the main thread. So these give way.
//
// It is like the window's context, which must be current and on X11. Null unless that is software.
std::unique_ptr<platform::GlContext> make_x11_software_context();

}  // namespace plusone::gfx
