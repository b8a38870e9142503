#include "platform/main_loop.hpp"

namespace plusone::platform {

void run_main_loop(std::unique_ptr<MainLoop> loop) {
  while (loop->frame()) loop->wait();
  loop->finish();
}

void announce_key(const KeyEvent& /*key*/) {}

}  // namespace plusone::platform
