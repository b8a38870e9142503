#pragma once

#include <memory>

#include "platform/keyboard.hpp"

namespace plusone::platform {

class MainLoop {
 public:
  virtual ~MainLoop() = default;

  // It never waits. False once the program is over.
  virtual bool frame() = 0;
  // Sleeps until frame() has something to do.
  virtual void wait() = 0;
  virtual void finish() = 0;
};

// On a desktop this returns when the loop has finished. In a browser it returns at once, and the
// page calls frame() for each picture and shows what that throws.
void run_main_loop(std::unique_ptr<MainLoop> loop);

// Tells a page's scripts of a key, and of the time at which it is judged.
void announce_key(const KeyEvent& key);

}  // namespace plusone::platform
