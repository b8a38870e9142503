#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>

namespace plusone::ui {

// A line for the foot of a panel.
struct Notice {
  std::string words;
  bool is_error = false;
};

void draw_notice(const Notice& notice);

// Writes a file on another thread, so that a slow disk delays no key. Its end waits for the write.
class BackgroundJob {
 public:
  // `work` returns what to tell the user, or throws. Only call this while not busy.
  void start(std::function<std::string()> work);
  bool is_busy() const { return result_.valid(); }
  // The outcome, once.
  std::optional<Notice> poll();

 private:
  std::future<std::string> result_;
};

}  // namespace plusone::ui
