#include "io/training/diary_file.hpp"

#include <limits>

#include "base/error.hpp"
#include "os/kept_files.hpp"

namespace plusone::io {
namespace {

using training::Diary;

std::string diary_text(const Diary& diary) {
  Json bests = Json::array();
  for (const training::Best& best : diary.bests) {
    bests.push_back({{"drill", best.drill}, {"score", best.score}, {"terms", best.terms}});
  }
  const Json file{{"format", kDiaryFormat},
                  {"version", kDiaryVersion},
                  {"offer_closed", diary.offer_closed},
                  {"bookmark", diary.bookmark},
                  {"passed", diary.passed},
                  {"bests", bests}};
  return json_text(file, 2) + '\n';
}

DiaryFile::Loaded diary_at(const std::filesystem::path& file) {
  if (os::is_absent(file)) return {};
  try {
    const Document document(file);
    return {read_diary(document.root())};
  } catch (const Error& error) {
    return {{}, error.what()};
  }
}

bool is_newer_diary(const std::filesystem::path& file) {
  try {
    const Document document(file);
    return document.root().at("version").number() > kDiaryVersion;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Diary read_diary(const Field& root) {
  root.require_format(kDiaryFormat, kDiaryVersion);
  root.allow_keys({"format", "version", "offer_closed", "bookmark", "passed", "bests"});
  Diary diary{.offer_closed = root.at("offer_closed").boolean(),
              .bookmark = root.at("bookmark").text()};
  for (const Field& lesson : root.at("passed").elements()) diary.passed.insert(lesson.text());
  for (const Field& best : root.at("bests").elements()) {
    best.allow_keys({"drill", "score", "terms"});
    const auto score = best.at("score").integer(0, std::numeric_limits<int>::max());
    diary.bests.push_back(
        {best.at("drill").text(), best.at("terms").text(), static_cast<int>(score)});
  }
  return diary;
}

DiaryFile::Loaded DiaryFile::load() const {
  Loaded loaded = diary_at(path_);
  if (loaded.fault) loaded.diary = diary_at(os::with_tag(path_, "backup")).diary;
  return loaded;
}

DiaryFile::Updated DiaryFile::update(const DiaryChange& change) const {
  const os::File lock = os::lock_beside(path_);
  const Loaded before = load();
  if (before.fault && is_newer_diary(path_)) throw Error(*before.fault);
  Updated after{before.diary};
  change(after.diary);
  if (after.diary == before.diary) return after;

  const std::string text = diary_text(after.diary);
  const std::filesystem::path backup = os::with_tag(path_, "backup");
  // Without its file, a backup is all that is left of earlier bests.
  if (os::is_absent(path_) || diary_at(backup).fault) os::set_aside(backup, "old");
  os::write_atomically(backup, text);
  if (before.fault) after.set_aside = os::set_aside(path_, "damaged");
  os::write_atomically(path_, text);
  return after;
}

}  // namespace plusone::io
