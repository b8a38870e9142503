#include "ui/kit/background_job.hpp"

#include "os/background.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {

void draw_notice(const Notice& notice) {
  if (notice.words.empty()) return;
  text(notice.words, notice.is_error ? colour::kBad : colour::kMuted, Font::small);
}

void BackgroundJob::start(std::function<std::string()> work) {
  result_ = std::async(std::launch::async, std::move(work));
}

std::optional<Notice> BackgroundJob::poll() {
  if (!os::has_finished(result_)) return std::nullopt;
  try {
    return Notice{result_.get()};
  } catch (const std::exception& error) {
    return Notice{error.what(), true};
  }
}

}  // namespace plusone::ui
