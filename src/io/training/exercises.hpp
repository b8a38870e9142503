// The files of lessons and drills. docs/formats.md describes them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "io/json/document.hpp"
#include "io/json/schema.hpp"
#include "meta/training/exercise.hpp"

namespace plusone::io {

inline constexpr std::string_view kLessonFormat = "plusone-lesson";
inline constexpr std::string_view kDrillFormat = "plusone-drill";
inline constexpr int kExerciseVersion = 1;

// The file's own tuning is laid over `content`. Both throw Error.
training::Lesson read_lesson(const std::shared_ptr<const Document>& document,
                             const Tuning& content);
training::Drill read_drill(const std::shared_ptr<const Document>& document, const Tuning& content);

// The sound files of a folder in the order of their names, and a message for each of the others.
template <class Kind>
struct Shelf {
  std::vector<Kind> items;
  std::vector<std::string> faults;
};

Shelf<training::Lesson> load_lessons(const std::filesystem::path& assets, const Tuning& content);
Shelf<training::Drill> load_drills(const std::filesystem::path& assets, const Tuning& content);

const Schema& lesson_schema();
const Schema& drill_schema();

}  // namespace plusone::io
