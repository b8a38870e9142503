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

  bool a_window_has_focus();
  void take_focus_away();
  void give_focus_back();

 private:
  struct Connection;

  ScratchDir folder_;
  Child server_;
  std::string name_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace plusone::test
