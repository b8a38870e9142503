#include "desktop/virtual_desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <regex>
#include <span>
#include <stdexcept>
#include <thread>

namespace plusone::test {

struct VirtualDesktop::Connection {
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display;
  ::Window had_focus = 0;

  ::Window focus() const {
    ::Window window = 0;
    int revert_to = 0;
    XGetInputFocus(display.get(), &window, &revert_to);
    return window;
  }

  void set_focus(::Window window) const {
    XSetInputFocus(display.get(), window, RevertToNone, CurrentTime);
    XSync(display.get(), False);
  }

  bool shows(::Window window, const std::string& title) const {
    XWindowAttributes attributes{};
    // XFetchName knows Latin-1 alone, and SDL writes a title in the locale's encoding.
    XTextProperty name{};
    XGetWMName(display.get(), window, &name);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owned(name.value, XFree);
    return title == std::string(name.value, name.value + name.nitems) &&
           XGetWindowAttributes(display.get(), window, &attributes) != 0 &&
           attributes.map_state == IsViewable;
  }

  void send(const char* key, bool down) const {
    const KeyCode code = XKeysymToKeycode(display.get(), XStringToKeysym(key));
    XTestFakeKeyEvent(display.get(), code, down ? True : False, CurrentTime);
    XFlush(display.get());
  }
};

VirtualDesktop::VirtualDesktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
               "-noreset"},
              {}, folder_ / "xvfb.log") {
  // When it is ready, it prints the number that it has picked on a line of its own.
  const std::regex number_line("(^|\n)([0-9]+)\n");
  std::string output;
  std::smatch found;
  if (!eventually([&] {
        output = server_.output();
        return std::regex_search(output, found, number_line);
      })) {
    throw std::runtime_error("Xvfb did not start: " + output);
  }
  name_ = ":" + found.str(2);
  XInitThreads();
  connection_ =
      std::make_unique<Connection>(Connection{{XOpenDisplay(name_.c_str()), XCloseDisplay}});
  if (!connection_->display) throw std::runtime_error("cannot connect to Xvfb at " + name_);
}

VirtualDesktop::~VirtualDesktop() = default;

void VirtualDesktop::press(const char* key) {
  connection_->send(key, true);
}

void VirtualDesktop::release(const char* key) {
  connection_->send(key, false);
  // In X, a release with a press right behind it is how auto-repeat looks.
  XSync(connection_->display.get(), False);
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void VirtualDesktop::tap(const char* key) {
  press(key);
  release(key);
}

void VirtualDesktop::point_at(double across, double down) {
  Display* display = connection_->display.get();
  XWindowAttributes window{};
  XGetWindowAttributes(display, connection_->focus(), &window);
  XTestFakeMotionEvent(display, 0, window.x + static_cast<int>(across * window.width),
                       window.y + static_cast<int>(down * window.height), CurrentTime);
  XSync(display, False);
}

void VirtualDesktop::set_button(bool down) {
  XTestFakeButtonEvent(connection_->display.get(), Button1, down ? True : False, CurrentTime);
  XSync(connection_->display.get(), False);
}

bool VirtualDesktop::a_window_has_focus() {
  return connection_->focus() > PointerRoot;
}

void VirtualDesktop::take_focus_away() {
  connection_->had_focus = connection_->focus();
  connection_->set_focus(None);
}

void VirtualDesktop::give_focus_back() {
  connection_->set_focus(connection_->had_focus);
}

bool VirtualDesktop::focus_window(const std::string& title) {
  Display* display = connection_->display.get();
  // So that no window closes while it is asked about.
  XGrabServer(display);
  ::Window root = DefaultRootWindow(display);
  ::Window parent = 0;
  ::Window* children = nullptr;
  unsigned count = 0;
  XQueryTree(display, root, &root, &parent, &children, &count);
  const std::unique_ptr<::Window, decltype(&XFree)> owned(children, XFree);
  bool found = false;
  for (const ::Window window : std::span(children, count)) {
    if (!connection_->shows(window, title)) continue;
    connection_->set_focus(window);
    found = true;
  }
  XUngrabServer(display);
  XSync(display, False);
  return found;
}

void VirtualDesktop::minimise() {
  connection_->had_focus = connection_->focus();
  XUnmapWindow(connection_->display.get(), connection_->had_focus);
  XSync(connection_->display.get(), False);
}

void VirtualDesktop::restore() {
  XMapWindow(connection_->display.get(), connection_->had_focus);
  give_focus_back();
}

void VirtualDesktop::resize(unsigned width, unsigned height) {
  XMoveResizeWindow(connection_->display.get(), connection_->focus(), 0, 0, width, height);
  XSync(connection_->display.get(), False);
}

int VirtualDesktop::blank_rows() {
  Display* display = connection_->display.get();
  XWindowAttributes window{};
  XGetWindowAttributes(display, connection_->focus(), &window);
  const auto destroy = [](XImage* image) { XDestroyImage(image); };
  const std::unique_ptr<XImage, decltype(destroy)> image(
      XGetImage(display, connection_->focus(), 0, 0, static_cast<unsigned>(window.width),
                static_cast<unsigned>(window.height), AllPlanes, ZPixmap));
  constexpr unsigned long kColour = 0xFFFFFF;
  int blank = 0;
  for (int y = 0; y < image->height; ++y) {
    unsigned long lit = 0;
    for (int x = 0; x < image->width; ++x) lit |= XGetPixel(image.get(), x, y) & kColour;
    blank += lit == 0 ? 1 : 0;
  }
  return blank;
}

std::string VirtualDesktop::screen_row(int y) {
  Display* display = connection_->display.get();
  const auto width = static_cast<unsigned>(XDisplayWidth(display, XDefaultScreen(display)));
  const auto destroy = [](XImage* image) { XDestroyImage(image); };
  const std::unique_ptr<XImage, decltype(destroy)> image(
      XGetImage(display, XDefaultRootWindow(display), 0, y, width, 1, AllPlanes, ZPixmap));
  return {image->data, static_cast<std::size_t>(image->bytes_per_line)};
}

}  // namespace plusone::test
