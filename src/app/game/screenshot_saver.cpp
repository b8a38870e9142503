#include "app/game/screenshot_saver.hpp"

#include "platform/background.hpp"
#include "storage/error.hpp"
#include "storage/files.hpp"

namespace plusone::app {

void ScreenshotSaver::update() {
  if (platform::has_finished(saving_)) {
    try {
      notices_.say("screenshot", "Saved " + saving_.get().string(), ui::Tone::good);
    } catch (const storage::Error& error) {
      notices_.say("screenshot", error.what(), ui::Tone::bad);
    }
  }
  if (saving_.valid() || waiting_.empty()) return;
  saving_ = std::async(std::launch::async,
                       [wanted = folder_ / "plusone.png", shot = std::move(waiting_.front())] {
                         const std::string png = platform::encode_png(shot);
                         auto path = storage::claim_new_file(wanted);
                         storage::write_atomically(path, png);
                         return path;
                       });
  waiting_.pop_front();
}

void ScreenshotSaver::finish() {
  for (update(); saving_.valid(); update()) saving_.wait();
}

}  // namespace plusone::app
