#include "cli/common/flag_checks.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {
namespace {

struct OutputFlag {
  const char* name;
  replay::OutputKind kind;
};

constexpr std::array kOutputFlags{OutputFlag{"--record", replay::OutputKind::recording},
                                  OutputFlag{"--screenshot", replay::OutputKind::png},
                                  OutputFlag{"--capture", replay::OutputKind::gif},
                                  OutputFlag{"--html", replay::OutputKind::html}};

std::string without_leading_zeros(std::string number) {
  const std::size_t first = number.find_first_not_of(" +-");
  if (number.find_first_not_of("0123456789", first) != std::string::npos) return number;
  while (first < number.size() - 1 && number[first] == '0') number.erase(first, 1);
  return number;
}

std::string value_in_words(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  if (type.starts_with("FILE") || type == "RECORDING") return "a file name";
  return type == "DIR" ? "a folder name" : "a value";
}

}  // namespace

void read_integers_as_decimal(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    const std::string described = option->get_type_name();
    const std::string type = described.substr(0, described.find(':'));
    if (type == "N" || type == "INT" || type == "UINT") option->transform(without_leading_zeros);
  }
}

void refuse_missing_values(const CLI::App& command, std::span<const std::string> words) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (!word->starts_with("--")) continue;
    // As a script gives it when a variable is empty.
    const std::string flag = word->substr(0, word->size() - (word->ends_with('=') ? 1 : 0));
    const CLI::Option* option = command.get_option_no_throw(flag);
    if (option == nullptr || option->get_items_expected_min() == 0) continue;
    const std::string complaint = fmt::format("{} needs {}", flag, value_in_words(*option));
    const auto next = std::next(word);
    if (next == words.end()) throw Error(complaint);
    if (next->starts_with("--") || *next == "-h") {
      throw Error(fmt::format("{} before {}", complaint, printable(*next)));
    }
  }
}

void check_output_flags(const CLI::App& command) {
  std::map<std::filesystem::path, const char*> written;
  for (const auto& [name, kind] : kOutputFlags) {
    const CLI::Option* option = command.get_option_no_throw(name);
    if (option == nullptr || option->count() == 0 || option->results().back().empty()) continue;
    const std::filesystem::path file = option->results().back();
    if (os::is_stream(file)) continue;
    replay::check_output(file, kind);
    const auto [first, is_new] = written.emplace(weakly_canonical(absolute(file)), name);
    if (!is_new) {
      throw Error({file.string()}, fmt::format("{} and {} need a file each", first->second, name));
    }
  }
}

}  // namespace plusone::cli
