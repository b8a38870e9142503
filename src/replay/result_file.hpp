// The file that a tester sends back. docs/formats.md describes it. All that fails throws Error.
#pragma once

#include "io/study/study_file.hpp"
#include "meta/study/result.hpp"
#include "os/paths.hpp"
#include "replay/record_decoder.hpp"

namespace plusone::replay {

inline constexpr std::string_view kResultFormat = "plusone-result";
inline constexpr int kResultVersion = 1;
inline constexpr std::uintmax_t kLargestResult = std::uintmax_t{8} << 20U;
// In characters.
inline constexpr std::size_t kLongestTesterName = 60;

struct ResultFile {
  // As the tester's page had it.
  io::SharedStudy study;
  study::Result result;
};

std::string result_text(const ResultFile& file);

// Such as "result-3fa81c07.json".
std::string result_name(const study::Result& result);

// Reads results, finished or not. One study's all hold the same copy of it, which is read once.
class ResultReader {
 public:
  ResultFile read(const std::filesystem::path& file);

 private:
  io::SharedStudy last_study_;
  RecordDecoder decoder_;
};

// Writes a round as a recording for the replay viewer, with a reset between its parts.
void record_round(const ResultFile& file, std::size_t round, const std::filesystem::path& path);
// The same, beside the Lab's runs and apart from the player's own recordings. Returns the file.
std::filesystem::path record_round_to_watch(const ResultFile& file, std::size_t round,
                                            const os::UserDirs& dirs);

}  // namespace plusone::replay
