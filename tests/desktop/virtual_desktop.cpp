#include "desktop/virtual_desktop.hpp"

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

#include <regex>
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

}  // namespace plusone::test
