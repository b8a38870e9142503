// For the benchmarks that measure the program from outside, beside the last release.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <regex>

#include "desktop/child.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::test {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline const ScratchDir& scratch() {
  static const ScratchDir folder;
  return folder;
}

inline std::string released_program() {
  const char* folder = std::getenv("PLUSONE_BASELINE");
  if (folder == nullptr) throw std::runtime_error("run this with scripts/benchmark");
  return std::string(folder) + "/plusone";
}

struct Measured {
  std::string output;
  Child::Usage usage;

  double number_after(const std::string& label) const {
    std::smatch found;
    if (!std::regex_search(output, found, std::regex(label + R"(\D*([\d,]+(\.\d+)?))")))
      throw std::runtime_error(fmt::format("no \"{}\" in: {}", label, output));
    std::string digits = found[1];
    std::erase(digits, ',');
    return std::stod(digits);
  }
  double simulated_seconds() const { return number_after("\"simulated_seconds\""); }
};

inline Measured measure(const Words& command) {
  Child child(command, {}, scratch() / "output");
  if (child.wait() != 0)
    throw std::runtime_error(fmt::format("{}: {}", fmt::join(command, " "), child.output()));
  return {child.output(), child.usage()};
}

inline void print_heading(std::string_view title) {
  fmt::print("\n{:<64}{:>10}{:>10}\n", title, "this", "release");
}

struct Figures {
  double now{};
  double released{};

  Figures operator/(const Figures& other) const {
    return {now / other.now, released / other.released};
  }
};

inline Figures print_row(std::string_view label, Figures figures) {
  fmt::print("  {:<62}{:>10.4g}{:>10.4g}\n", label, figures.now, figures.released);
  std::fflush(stdout);
  return figures;
}

inline Figures print_row(std::string_view label,
                         const std::function<double(const std::string&)>& figure_of) {
  return print_row(label, Figures{figure_of(program()), figure_of(released_program())});
}

// The hero and expert warriors, lined up in two sides of equal size.
inline nlohmann::json crowd_scenario(int fighters, int seconds) {
  const nlohmann::json warrior{{"unit", "warrior"}, {"ai", "expert"}};
  const auto side = static_cast<std::size_t>(fighters / 2);
  return {{"line_up", true},
          {"seconds", seconds},
          {"player", {{"unit", "hero"}}},
          {"allies", nlohmann::json::array_t(side - 1, warrior)},
          {"enemies", nlohmann::json::array_t(side, warrior)}};
}

inline std::string as_file(const nlohmann::json& scenario) {
  return write_file(scratch() / "fight.json", scenario.dump());
}

inline Words simulation(const std::string& program, const nlohmann::json& scenario, int runs,
                        int jobs = 1) {
  return {program,  "simulate",           "--scenario", as_file(scenario),
          "--runs", std::to_string(runs), "--jobs",     std::to_string(jobs),
          "--json"};
}

}  // namespace plusone::test
