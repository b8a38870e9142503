// libFuzzer's entry points. It passes over flags that begin with two hyphens, which leaves these:
//   --list          print the readers' names
//   --reader=NAME   the reader to fuzz
//   --seeds=FOLDER  write its seeds there first
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "fuzz/driver/json_mutator.hpp"
#include "fuzz/readers/readers.hpp"
#include "support/program.hpp"

namespace plusone::fuzz {
namespace {

struct Target {
  Reader reader;
  JsonMutator mutator;
};

std::optional<Target>& target() {
  static std::optional<Target> chosen;
  return chosen;
}

std::optional<std::string_view> flag_value(std::span<char*> words, std::string_view flag) {
  for (const std::string_view word : words) {
    if (word.starts_with(flag)) return word.substr(flag.size());
  }
  return std::nullopt;
}

void choose_target(std::span<char*> words) {
  const auto reader =
      std::ranges::find(readers(), flag_value(words, "--reader=").value_or(""), &Reader::name);
  if (reader == readers().end()) {
    for (const Reader& known : readers()) fmt::print("{}\n", known.name);
    std::exit(flag_value(words, "--list") ? 0 : 2);
  }
  const Texts seeds = reader->seeds();
  if (const auto folder = flag_value(words, "--seeds=")) {
    for (std::size_t index = 0; index < seeds.size(); ++index) {
      test::write_file(fmt::format("{}/seed-{}", *folder, index), seeds[index]);
    }
  }
  target() = Target{*reader, JsonMutator(seeds)};
}

}  // namespace
}  // namespace plusone::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  plusone::fuzz::choose_target({*argv, static_cast<std::size_t>(*argc)});
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  plusone::fuzz::feed(plusone::fuzz::target()->reader, std::string(data, data + size));
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
  if (seed % 5 == 0 || size == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text(data, data + size);
  plusone::fuzz::target()->mutator.mutate(text, seed);
  if (text.size() > most) return size;
  std::ranges::copy(text, data);
  return text.size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
