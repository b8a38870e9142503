#include "io/training/examples.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

Example read_example(const std::filesystem::path& file) {
  const std::string name = file.stem().string();
  const std::string text = os::read_text(file);
  const std::string_view line = std::string_view(text).substr(0, text.find('\n'));
  const std::size_t colon = line.find(':');
  if (!line.starts_with("//") || colon == std::string_view::npos) {
    return {name, capitalised(spaced(name)), "", file};
  }
  return {name, std::string(trimmed(line.substr(2, colon - 2))),
          capitalised(std::string(trimmed(line.substr(colon + 1)))), file};
}

}  // namespace

std::vector<Example> list_examples(const std::filesystem::path& assets) {
  std::vector<Example> examples;
  for (const auto& file : os::files_in(assets / "examples", ".json"))
    examples.push_back(read_example(file));
  return examples;
}

Example example_named(const std::filesystem::path& assets, std::string_view name) {
  const std::vector<Example> examples = list_examples(assets);
  std::vector<std::string_view> names;
  for (const Example& example : examples) {
    if (same_but_for_case(example.name, name)) return example;
    names.emplace_back(example.name);
  }
  throw Error(unknown_name("example", name, names));
}

std::optional<WindowId> window_named_in(const TuningLayer& layer, const Tuning& tuning) {
  std::optional<WindowId> last;
  for (const WindowId id : tuning.windows.ids()) {
    const std::string prefix = "windows." + tuning.windows[id].name + ".";
    const auto is_its = [&](const GivenValue& given) { return given.key.starts_with(prefix); };
    if (std::ranges::any_of(layer.values, is_its)) last = id;
  }
  return last;
}

}  // namespace plusone::io
