// How exactly keys are dated and waits end on Windows, each beside what SDL alone would give.
#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "platform/event_queue.hpp"
#include "platform/window.hpp"
#include "support/win32_key_sender.hpp"

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;
using Samples = std::vector<std::chrono::duration<double, std::milli>>;

constexpr int kSamples = 200;

void report(std::string_view what, Samples samples) {
  std::ranges::sort(samples);
  fmt::print("{:<44} median {:6.2f} ms, 95% {:6.2f} ms\n", what,
             samples[samples.size() / 2].count(), samples[samples.size() * 95 / 100].count());
}

// The main thread is away for `work` between its looks at the queue.
void measure_keys(EventQueue& queue, std::string_view state, Clock::duration work) {
  auto sender = std::async(std::launch::async, [] {
    std::vector<Instant> sent;
    for (int key = 0; key < kSamples; ++key) {
      std::this_thread::sleep_for(37ms);
      sent.push_back(Clock::now());
      test::send_key(key % 2 == 0);
    }
    return sent;
  });
  std::vector<StampedEvent> keys;
  while (keys.size() < kSamples) {
    std::this_thread::sleep_for(work);
    queue.wait_until(Clock::now() + 2ms);
    std::ranges::copy_if(queue.take(), std::back_inserter(keys), [](const StampedEvent& stamped) {
      return stamped.event.type == SDL_KEYDOWN || stamped.event.type == SDL_KEYUP;
    });
  }
  Samples dated;
  Samples arrived;
  for (const Instant sent : sender.get()) {
    const StampedEvent& key = keys[dated.size()];
    dated.emplace_back(key.at - sent);
    arrived.emplace_back(key.arrived - sent);
  }
  report(fmt::format("a key's error, {}", state), dated);
  report("  baseline: dated on arrival", arrived);
}

void measure_wait(std::string_view what, const auto& wait) {
  Samples late;
  while (late.size() < kSamples) {
    const Instant deadline = Clock::now() + 3ms;
    while (Clock::now() < deadline) wait(deadline);
    late.emplace_back(Clock::now() - deadline);
  }
  report(what, late);
}

void measure() {
  const Window window("Plusone's timing", {640, 360});
  EventQueue queue;
  while (SDL_GetKeyboardFocus() == nullptr) queue.wait_until(Clock::now() + 100ms);
  measure_keys(queue, "main thread idle", 0ms);
  measure_keys(queue, "main thread away for 14 ms", 14ms);
  measure_wait("the overrun of a wait of 3 ms", [&](Instant deadline) {
    queue.wait_until(deadline);
    queue.take();
  });
  measure_wait("  baseline: SDL's wait", [](Instant deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    SDL_Event event;
    SDL_WaitEventTimeout(&event, std::max(1, static_cast<int>(left.count())));
  });
}

}  // namespace
}  // namespace plusone::platform

int main() {
  plusone::platform::measure();
}
