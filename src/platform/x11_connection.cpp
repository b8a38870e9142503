#include "platform/x11_connection.hpp"

#include <X11/Xlib.h>

namespace plusone::platform {

X11Connection connect_again(Display* first) {
  return {XOpenDisplay(XDisplayString(first)), XCloseDisplay};
}

PixelSize size_on_server(const X11Connection& connection, unsigned long window) {
  ::Window root = 0;
  int corner = 0;
  unsigned width = 0;
  unsigned height = 0;
  unsigned other = 0;
  XGetGeometry(connection.get(), window, &root, &corner, &corner, &width, &height, &other, &other);
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace plusone::platform
