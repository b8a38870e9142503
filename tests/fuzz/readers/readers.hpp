// Each file reader, with what the program goes on to do with a file that it accepts.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plusone::fuzz {

using Texts = std::vector<std::string>;

struct Reader {
  std::string_view name;
  // Throws Error to refuse the file. Any other way to fail is a finding.
  void (*use)(const std::filesystem::path& file);
  // Files that it accepts, to start from.
  Texts (*seeds)();
};

Reader tuning_reader();
Reader table_reader();
Reader scenario_reader();
Reader recording_reader();
Reader save_reader();
Reader settings_reader();
Reader exercise_reader();
Reader diary_reader();
Reader shard_reader();
Reader study_reader();
Reader result_reader();
Reader presses_reader();

std::span<const Reader> readers();

// Puts the bytes in a file and uses it. Returns the refusal, or nothing if they were accepted.
std::string feed(const Reader& reader, std::string_view bytes);

// The files with this extension in and below these folders of the checkout, in order of name.
Texts texts_in(std::initializer_list<std::string_view> folders,
               std::string_view extension = ".json");

// Makes a finding of a promise that is broken.
void require(bool kept, const std::string& promise);

}  // namespace plusone::fuzz
