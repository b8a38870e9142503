#include "io/training/examples.hpp"

#include <gmock/gmock.h>

#include "io/training/exercises.hpp"
#include "io/tuning/tuning_files.hpp"
#include "meta/training/drill_run.hpp"
#include "meta/training/window_drills.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/session.hpp"
#include "sim/match/window_drill.hpp"
#include "support/shipped.hpp"

namespace plusone::io {
namespace {

using namespace std::chrono_literals;

training::DrillRun played_by_bot(const training::Drill& drill, Duration bias) {
  Setup setup = drill.stages.front();
  setup.bot = BotProfile{.bias = bias};
  Session session(drill.tuning, setup);
  training::DrillRun run(drill, 1, true);
  for (Instant time = kStart; !run.ended() && time < kStart + 5min; time += 50ms) {
    Events events;
    session.advance_to(time, events);
    for (const Event& event : events) run.observe(event);
    for (const Input& input : run.take_inputs()) session.apply(input, events);
  }
  return run;
}

TEST(Examples, EachOpensIntoADrillThatGoodTimingPassesAndBadTimingFails) {
  const std::vector<Example> examples = list_examples(os::assets_dir());
  ASSERT_EQ(examples.size(), 5U);
  for (const Example& example : examples) {
    SCOPED_TRACE(example.name);
    EXPECT_FALSE(example.about.empty());
    const TuningFiles files({.file = example.file});
    EXPECT_THAT(files.warnings(), testing::IsEmpty());
    std::vector<training::Drill> drills = training::window_drills(files.tuning());
    std::erase_if(drills, [&](const training::Drill& drill) {
      return is_for_a_reflex(*files.tuning(), drill.goal.window);
    });
    ASSERT_EQ(drills.size(), 1U);
    EXPECT_EQ(drills[0].goal.window, practised_window(*files.tuning(), {}));
    EXPECT_EQ(drills[0].goal.window,
              window_named_in(layer_from_file(example.file), *files.tuning()));
    EXPECT_EQ(played_by_bot(drills[0], 0ms).score(), 10);
    const training::DrillRun late = played_by_bot(drills[0], 130ms);
    EXPECT_EQ(late.misses(), 10);
  }
}

TEST(Examples, LeaveTheShippedLessonsAndTheirBestsAsTheyAre) {
  const TuningFiles files({.file = example_named(os::assets_dir(), "Parry").file});
  const auto drills = load_drills(os::assets_dir(), *files.tuning()).items;
  const auto usual = load_drills(os::assets_dir(), *test::shipped_tuning()).items;
  ASSERT_EQ(drills.size(), usual.size());
  for (std::size_t i = 0; i < drills.size(); ++i) {
    EXPECT_EQ(drills[i].stages[0].fighters.back(), usual[i].stages[0].fighters.back());
    EXPECT_EQ(drills[i].terms(), usual[i].terms());
  }
}

TEST(Examples, ADrillFileCanScoreAndNarrowAnyWindow) {
  const TuningFiles files({.file = example_named(os::assets_dir(), "parry").file});
  const training::Drill drill = read_drill(std::make_shared<const Document>(Source{"d.json", R"({
      "title": "Needle", "instruction": "{parry}", "goal": {"window": "parry"}, "tries": 3,
      "score": "narrowest", "narrows": 0.5, "medals": {"bronze": 100, "silver": 60, "gold": 30}})"}),
                                           *files.tuning());
  EXPECT_EQ(played_by_bot(drill, 0ms).score(), 30);
}

}  // namespace
}  // namespace plusone::io
