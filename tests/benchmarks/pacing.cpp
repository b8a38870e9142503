// Lag on a simulated swap chain: the pacer beside a timer that runs 0.5 Hz fast.
#include <fmt/format.h>

#include <numeric>

#include "platform/swap_chain.hpp"

namespace plusone::test {
namespace {

template <typename Pacer>
std::string figures(const Driver& driver) {
  PacedGame<Pacer> game(driver);
  game.touches_buffer = !std::is_same_v<Pacer, FastTimer>;
  game.play(std::chrono::seconds(10));
  const Viewing seen = game.play(std::chrono::minutes(10));
  const auto mean = [](const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  };
  return fmt::format("{:5.1f} | {:5.1f}", mean(seen.lags), mean(seen.costs));
}

}  // namespace
}  // namespace plusone::test

int main() {
  using namespace plusone::test;
  fmt::print("Means over 10 simulated minutes, in ms. Drawing takes 2.25 ms.\n\n");
  fmt::print("| Hz | queue | fast timer: lag | work seen | pacer: lag | work seen |\n");
  for (const double hertz : {59.94, 75.0, 144.0}) {
    for (const std::size_t depth : {1U, 2U, 3U}) {
      const Driver driver{.hertz = hertz, .depth = depth};
      fmt::print("| {:6.2f} | {} | {} | {} |\n", hertz, depth, figures<FastTimer>(driver),
                 figures<plusone::platform::FramePacer>(driver));
    }
  }
}
