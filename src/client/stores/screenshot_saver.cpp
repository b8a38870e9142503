#include "client/stores/screenshot_saver.hpp"

#include "base/error.hpp"
#include "client/stores/exports.hpp"
#include "os/files.hpp"

namespace plusone::client {

void ScreenshotSaver::update() {
  if (saving_.finished()) report();
  if (saving_.started() || waiting_.empty()) return;
  saving_ =
      os::jobs().start([wanted = folder_ / "plusone.png", shot = std::move(waiting_.front())] {
        const std::string png = gfx::encode_png(shot);
        auto path = os::claim_new_file(wanted);
        os::write_atomically(path, png);
        return path;
      });
  waiting_.pop_front();
}

void ScreenshotSaver::report() {
  try {
    notices_.say("screenshot", hand_over(saving_.take(), "Saved"), ui::Tone::good);
  } catch (const Error& error) {
    notices_.say("screenshot", error.what(), ui::Tone::bad);
  }
}

void ScreenshotSaver::finish() {
  for (update(); saving_.started(); update()) report();
}

}  // namespace plusone::client
