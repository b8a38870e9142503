#include "cli/simulate/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/lab/shard_file.hpp"
#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/common/route_flags.hpp"

namespace plusone::cli {
namespace {

[[noreturn]] void refuse_value(const std::string& flag, std::string_view wanted,
                               std::string_view given) {
  throw Error({flag}, fmt::format(R"(expected {}, not "{}")", wanted, printable(given)));
}

double tunable_value(const std::string& flag, std::string_view text) {
  if (text == "true" || text == "on" || text == "yes") return 1;
  if (text == "false" || text == "off" || text == "no") return 0;
  const std::optional<double> number = parse_number<double>(text);
  if (!number || !std::isfinite(*number)) refuse_value(flag, "a number", text);
  return *number;
}

std::vector<double> stepped_values(double from, double to, double step, std::string_view given) {
  if (step == 0 || (step < 0 && from < to) || (step > 0 && from > to)) {
    refuse_value("--sweep", "a step that leads from FROM to TO", given);
  }
  // The slack keeps an end that rounding puts a hair beyond the last step.
  const double steps = std::floor((to - from) / step + 1e-9);
  if (steps >= static_cast<double>(lab::kMostCells)) {
    refuse_value("--sweep", fmt::format("at most {} values", lab::kMostCells), given);
  }
  std::vector<double> values;
  for (int i = 0; i <= steps; ++i) values.push_back(as_on_paper(from + i * step));
  return values;
}

}  // namespace

std::vector<std::string> split_at(char separator, std::string_view text) {
  std::vector<std::string> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.emplace_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

double number_from(const std::string& flag, std::string_view text, double low, double high) {
  const std::optional<double> number = parse_number<double>(text);
  if (number && *number >= low && *number <= high) return *number;
  refuse_value(flag, fmt::format("a number from {:g} to {:g}", low, high), text);
}

std::int64_t whole_from(const std::string& flag, std::string_view text, std::int64_t low,
                        std::int64_t high) {
  const std::optional<std::int64_t> number = parse_number<std::int64_t>(text);
  if (number && *number >= low && *number <= high) return *number;
  refuse_value(flag, fmt::format("a whole number from {} to {}", low, high), text);
}

std::uint64_t seed_from(const std::string& flag, std::string_view text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  refuse_value(
      flag, fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()),
      text);
}

lab::Sweep sweep_from(std::string_view text, const Tunables& tunables) {
  const std::string flag = "--sweep";
  constexpr std::string_view kForms = "KEY=FROM:TO:STEP or KEY=A,B,C";
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) refuse_value(flag, kForms, text);
  const std::string key = lower_case(trimmed(text.substr(0, equals)));
  const std::string list(text.substr(equals + 1));
  const Tunable& tunable = lab::tunable_named(tunables, key);
  if (lab::is_textual(tunable)) {
    if (tunable.kind != ValueKind::text && list.find(':') != std::string::npos) {
      refuse_value(flag, "KEY=A,B,C, as this key is not a number", text);
    }
    return {.key = key, .texts = split_at(',', to_utf8(list))};
  }
  const std::vector<std::string> range = split_at(':', list);
  if (range.size() != 1 && range.size() != 3) refuse_value(flag, kForms, text);
  std::vector<double> numbers;
  for (const std::string& part : range.size() == 3 ? range : split_at(',', list)) {
    numbers.push_back(tunable_value(flag, lower_case(part)));
  }
  if (range.size() == 3) numbers = stepped_values(numbers[0], numbers[1], numbers[2], text);
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return {key, numbers};
}

lab::Goal goal_from(std::string_view solve, std::string_view target) {
  const std::vector<std::string> sides = split_at('=', lower_case(solve));
  lab::Goal goal{sides.front()};
  if (sides.size() > 1) {
    const std::vector<std::string> range = split_at(':', sides.back());
    if (sides.size() > 2 || range.size() != 2) refuse_value("--solve", "KEY or KEY=FROM:TO", solve);
    goal.from = tunable_value("--solve", range.front());
    goal.to = tunable_value("--solve", range.back());
  }
  const std::vector<std::string> wanted = split_at('=', target);
  if (wanted.size() > 2) refuse_value("--target", "RATE or NAME=RATE", target);
  if (wanted.size() == 2 && wanted.front() != "success_rate") {
    goal.share = flag_choice<lab::Share>("rate", wanted.front(), kNamesOf<lab::Share>);
  }
  goal.target = rate_from_text("--target", wanted.back());
  return goal;
}

lab::Shard shard_from(std::string_view text) {
  const std::vector<std::string> parts = split_at('/', text);
  if (parts.size() != 2) refuse_value("--shard", "I/N, as in 1/4", text);
  const std::int64_t count = whole_from("--shard", parts.back(), 1, lab::kMostShards);
  return {whole_from("--shard", parts.front(), 1, count), count};
}

}  // namespace plusone::cli
