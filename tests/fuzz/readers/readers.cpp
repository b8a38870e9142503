#include "fuzz/readers/readers.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/error.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::fuzz {

std::span<const Reader> readers() {
  static const std::array all{tuning_reader(), scenario_reader(), recording_reader(),
                              save_reader(),   settings_reader(), exercise_reader(),
                              diary_reader(),  shard_reader(),    study_reader(),
                              result_reader(), presses_reader(),  table_reader()};
  return all;
}

std::string feed(const Reader& reader, std::string_view bytes) {
  const test::ScratchDir folder;
  try {
    reader.use(test::write_file(folder / "input.json", bytes));
    return {};
  } catch (const Error& error) {
    std::string refusal = error.what();
    require(refusal.find(folder.path().string()) != std::string::npos,
            "a refusal names the file: " + refusal);
    return refusal;
  }
}

Texts texts_in(std::initializer_list<std::string_view> folders, std::string_view extension) {
  std::vector<std::filesystem::path> files;
  for (const std::string_view folder : folders) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::source_dir() / folder)) {
      if (entry.path().extension() == extension) files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  Texts texts(files.size());
  std::ranges::transform(files, texts.begin(), test::file_bytes);
  return texts;
}

void require(bool kept, const std::string& promise) {
  if (!kept) throw std::logic_error("broken promise: " + promise);
}

}  // namespace plusone::fuzz
