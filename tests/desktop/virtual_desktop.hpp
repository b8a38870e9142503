#pragma once

#include <memory>
#include <string>

#include "desktop/child.hpp"
#include "support/paths.hpp"

namespace plusone::test {

// An Xvfb server of its own, with a keyboard that works through XTest.
class VirtualDesktop {
 public:
  VirtualDesktop();
  VirtualDesktop(const VirtualDesktop&) = delete;
  VirtualDesktop& operator=(const VirtualDesktop&) = delete;
  ~VirtualDesktop();

  // For DISPLAY.
  const std::string& name() const { return name_; }

  // Keys go by their X names: "j", "F9", "Return".
  void press(const char* key);
  void release(const char* key);
  void tap(const char* key);

  // By shares of the width and height of the window that has the focus.
  void point_at(double across, double down);
  void set_button(bool down);

  bool a_window_has_focus();
  void take_focus_away();
  void give_focus_back();
  // Returns whether a window with this title is showing.
  bool focus_window(const std::string& title);

  // Unmaps and maps the window that has the focus, as a window manager does.
  void minimise();
  void restore();
  // These two are also about the window that has the focus.
  void resize(unsigned width, unsigned height);
  // How many of its rows are black from side to side.
  int blank_rows();
  // The bytes of one row of the screen.
  std::string screen_row(int y);

 private:
  struct Connection;

  ScratchDir folder_;
  Child server_;
  std::string name_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace plusone::test
