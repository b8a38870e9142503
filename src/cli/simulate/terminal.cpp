#include "cli/simulate/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>

namespace plusone::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawEvery{100};
constexpr std::size_t kBarWidth = 24;
constexpr std::size_t kBarLineWidth = 78;

std::atomic<bool> interrupt_caught = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

void catch_interrupt(int /*signal*/) {
  interrupt_caught = true;
}

}  // namespace

InterruptCatcher::InterruptCatcher() : earlier_handler_(std::signal(SIGINT, catch_interrupt)) {}

InterruptCatcher::~InterruptCatcher() {
  // Some senders signal twice, and the second must not cut off the results so far.
  if (!interrupt_caught) std::signal(SIGINT, earlier_handler_);
}

const std::atomic<bool>& InterruptCatcher::flag() {
  return interrupt_caught;
}

ProgressBar::ProgressBar() : on_terminal_(isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fprintf(stderr, "\r%*s\r", static_cast<int>(kBarLineWidth), "");
}

void ProgressBar::show(double share_done) {
  if (!on_terminal_ || share_done <= 0) return;
  const Clock::time_point now = Clock::now();
  if (now - last_drawn_ < kRedrawEvery) return;
  last_drawn_ = now;
  drawn_ = true;
  const std::chrono::duration<double> left = (now - began_) * (1 / share_done - 1);
  const std::string line =
      fmt::format("[{:<{}}] {:3.0f}%  {:.0f} s left; Ctrl-C for the results so far",
                  std::string(static_cast<std::size_t>(share_done * kBarWidth), '#'), kBarWidth,
                  100 * share_done, left.count());
  std::fputs(fmt::format("\r{:<{}.{}}", line, kBarLineWidth, kBarLineWidth).c_str(), stderr);
}

}  // namespace plusone::cli
