// Reading and writing a study. docs/formats.md describes the file. All that fails throws Error.
#pragma once

#include <filesystem>
#include <memory>

#include "io/json/schema.hpp"
#include "io/tuning/content_text.hpp"
#include "meta/study/study.hpp"

namespace plusone::io {

inline constexpr std::string_view kStudyFormat = "plusone-study";
inline constexpr int kStudyVersion = 1;

struct StudyFile {
  study::Study study;
  // Of what the designer wrote, whatever its layout and comments. The game's own values have no
  // part in it, so a result still belongs to its study after they have changed.
  std::string fingerprint;
  // What the task is laid over.
  SharedTuning content;
  // The file with those values as its "content", so that it plays alike in any version.
  Json whole;
  std::vector<std::string> warnings;
};

using SharedStudy = std::shared_ptr<const StudyFile>;

// `object` belongs to `document`. Its own "content", if it has one, takes the place of `content`.
SharedStudy read_study(const std::shared_ptr<const Document>& document, const Field& object,
                       SharedTuning content);
SharedStudy load_study(const std::filesystem::path& file, SharedTuning content);

struct NamedTuning {
  std::string name;
  SharedTuning tuning;
};

// The text of a study that plays this match under two tunings, which have the same entries.
// `task_values` gives the first when it is laid over the content.
std::string study_of_two(const NamedTuning& first, const NamedTuning& second,
                         const Json& task_values, const Setup& match, WindowId window,
                         study::TimingBar bar);

const Schema& study_schema();

}  // namespace plusone::io
