#include "cli/simulate/terminal.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <string>

#include "os/terminal.hpp"

namespace plusone::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawEvery{100};
constexpr std::size_t kBarWidth = 24;
constexpr std::size_t kBarLineWidth = 78;

}  // namespace

ProgressBar::ProgressBar() : on_terminal_(os::stderr_is_terminal()) {}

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
