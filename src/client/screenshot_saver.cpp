#include "client/screenshot_saver.hpp"

#include "base/error.hpp"
#include "os/background.hpp"
#include "os/files.hpp"

namespace plusone::client {

void ScreenshotSaver::update() {
  if (os::has_finished(saving_)) {
    try {
      notices_.say("screenshot", "Saved " + saving_.get().string(), ui::Tone::good);
    } catch (const Error& error) {
      notices_.say("screenshot", error.what(), ui::Tone::bad);
    }
  }
  if (saving_.valid() || waiting_.empty()) return;
  saving_ = std::async(std::launch::async,
                       [wanted = folder_ / "plusone.png", shot = std::move(waiting_.front())] {
                         const std::string png = gfx::encode_png(shot);
                         auto path = os::claim_new_file(wanted);
                         os::write_atomically(path, png);
                         return path;
                       });
  waiting_.pop_front();
}

void ScreenshotSaver::finish() {
  for (update(); saving_.valid(); update()) saving_.wait();
}

}  // namespace plusone::client
