#include "io/tuning/presets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "base/words.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

constexpr std::size_t kLongestFileStem = 200;

// Windows takes "con.json" and "Nul .old.json" for devices.
bool names_a_device(std::string_view name) {
  const std::string word = lower_case(trimmed(name.substr(0, name.find('.'))));
  if (word.starts_with("com") || word.starts_with("lpt")) {
    const std::string port = word.substr(3);
    return (port.size() == 1 && port >= "0" && port <= "9") || port == "¹" || port == "²" ||
           port == "³";
  }
  constexpr std::array<std::string_view, 6> kDevices{"con", "prn",    "aux",
                                                     "nul", "conin$", "conout$"};
  return std::ranges::find(kDevices, word) != kDevices.end();
}

std::string stem_for(std::string_view name) {
  constexpr std::string_view kReserved = "/\\%:*?\"<>|";
  std::string stem;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool hides_file = stem.empty() && (letter == '.' || names_a_device(name));
    const bool escape =
        byte < 0x20 || hides_file || kReserved.find(letter) != std::string_view::npos;
    stem += escape ? fmt::format("%{:02X}", byte) : std::string(1, letter);
  }
  return stem;
}

std::string name_for(std::string_view stem) {
  std::string name;
  for (std::size_t at = 0; at < stem.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = stem.data() + at + 1;
    const bool escaped = stem[at] == '%' && at + 2 < stem.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    name += escaped ? static_cast<char>(byte) : stem[at];
    if (escaped) at += 2;
  }
  return name;
}

}  // namespace

std::vector<std::string> Presets::names() const {
  std::vector<std::string> names;
  for (const std::filesystem::path& file : os::files_in(folder_, ".json")) {
    names.push_back(name_for(file.stem().string()));
  }
  std::ranges::sort(names, {}, lower_case);
  return names;
}

std::filesystem::path Presets::file_of(const std::string& name) const {
  // A person may have put a file there under a name that would be escaped otherwise.
  for (const std::filesystem::path& file : os::files_in(folder_, ".json")) {
    if (name_for(file.stem().string()) == name) return file;
  }
  const std::string stem = stem_for(name);
  if (trimmed(name).empty()) throw Error("a preset needs a name");
  if (stem.size() > kLongestFileStem) throw Error("the preset's name is too long");
  std::filesystem::path file = folder_ / (stem + ".json");
  if (os::holds_something(file)) {
    throw Error({file.string()},
                "belongs to a preset whose name differs only in its capitals or accents, which "
                "this disk does not tell apart; use that name or another");
  }
  return file;
}

SavedTuning Presets::save(const std::string& name, const Tuning& defaults, const Tuning& tuning,
                          const Assignments& also) const {
  Json object = changes_json(defaults, tuning);
  for (const Assignment& each : also) {
    if (!object.contains(each.key)) object[each.key] = value_json(each.value);
  }
  return save_tuning_as(file_of(name), object, tuning);
}

SharedTuning Presets::load(const std::string& name, const Tuning& baseline,
                           const Tuning& running) const {
  const SharedTuning preset = apply_layers(baseline, std::array{layer_from_file(file_of(name))});
  return with_values(running, differences(running, *preset));
}

void Presets::remove(const std::string& name) const {
  const std::filesystem::path file = file_of(name);
  if (std::remove(file.string().c_str()) != 0) os::throw_system_error(file, "cannot be removed");
}

}  // namespace plusone::io
