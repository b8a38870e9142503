#include "meta/study/result.hpp"

#include <fmt/format.h>

namespace plusone::study {

std::optional<double> Machine::frames_per_second() const {
  if (played <= Duration::zero()) return std::nullopt;
  return static_cast<double>(frames) / to_seconds(played);
}

std::string Result::short_id() const {
  constexpr std::size_t kDigits = 8;
  return fmt::format("{:016x}", tester).substr(0, kDigits);
}

std::string Result::label() const {
  if (!name.empty() && !bot) return fmt::format("{} ({})", name, short_id());
  return fmt::format("{} {}", bot ? "bot" : "tester", short_id());
}

Result new_result(const Study& study, std::uint64_t tester, std::uint64_t tester_number) {
  const std::vector<std::size_t> order = balanced_order(study.conditions.size(), tester_number);
  Result result{.tester = tester, .rounds = {{order.front()}}};
  for (const std::size_t condition : order) result.rounds.push_back({condition});
  return result;
}

}  // namespace plusone::study
