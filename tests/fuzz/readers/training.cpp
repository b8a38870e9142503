#include "fuzz/readers/readers.hpp"
#include "io/training/diary_file.hpp"
#include "io/training/exercises.hpp"
#include "meta/training/lesson_run.hpp"
#include "meta/training/pupil.hpp"
#include "sim/match/session.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

template <class Run>
void practise(const training::Exercise& exercise, Run& run) {
  Session session(exercise.tuning, exercise.stages.front());
  const test::Pupil pupil{exercise.goal};
  Events events;
  while (session.now() < kStart + std::chrono::seconds(8)) {
    session.advance_to(session.now() + std::chrono::milliseconds(50), events);
    if (const auto move = pupil(session.fight())) {
      session.apply(Order{.command = *move}, events);
    }
    for (const Event& event : events) run.observe(event);
    events.clear();
    for (const Input& input : run.take_inputs()) session.apply(input, events);
  }
}

// Lessons and drills share their reader, but for a few keys.
void use_exercise(const std::filesystem::path& file) {
  const auto document = std::make_shared<const io::Document>(file);
  const Tuning& content = *test::shipped_tuning();
  if (test::file_bytes(file).find(io::kDrillFormat) == std::string::npos) {
    training::LessonRun run(io::read_lesson(document, content));
    practise(run.lesson(), run);
    return;
  }
  training::DrillRun run(io::read_drill(document, content), 1, false);
  practise(run.drill(), run);
  run.drill().terms();
  training::Diary().enter(run);
}

Texts exercise_seeds() {
  return texts_in({"assets/lessons", "assets/drills"});
}

void use_diary(const std::filesystem::path& file) {
  const io::Document document(file);
  training::Diary expected = io::read_diary(document.root());
  const io::DiaryFile kept(os::user_dirs(file.parent_path()));
  std::filesystem::create_directories(kept.path().parent_path());
  std::filesystem::copy_file(file, kept.path());

  const auto change = [](training::Diary& diary) { diary.offer_closed = !diary.offer_closed; };
  change(expected);
  kept.update(change);
  const io::DiaryFile::Loaded again = kept.load();
  require(!again.fault && again.diary == expected, "a diary is read as it was saved");
}

Texts diary_seeds() {
  return {test::file_bytes(test::source_dir() / "tests/io/kept_training/training.json")};
}

}  // namespace

Reader exercise_reader() {
  return {"exercise", use_exercise, exercise_seeds};
}

Reader diary_reader() {
  return {"diary", use_diary, diary_seeds};
}

}  // namespace plusone::fuzz
