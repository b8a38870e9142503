#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "desktop/child.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

void record_errors(const std::filesystem::path& file, std::initializer_list<int> milliseconds) {
  test::RecordedPlay play(test::shipped_with({{"critical.chance", 0.0}}));
  play.record_to(file);
  for (const int error : milliseconds) play.attempt(std::chrono::milliseconds(error));
  play.stop_recording();
}

TEST(RecordingStatsReader, ReadsThePlayersRecordingsAndNamesWhatItLeavesOut) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {0, 200});
  record_errors(folder / "idle.jsonl", {});
  test::write_file(folder / "newer.jsonl", "{\"format\":\"plusone-recording\",\"version\":99}\n");
  test::run_plusone({"run", test::source_dir() / "tests/scenarios/combo/sword_extends.json",
                     "--record", folder / "scripted.jsonl"});
  std::filesystem::copy_file(folder / "mine.jsonl", folder / "twin.jsonl");
  record_errors(folder / "old" / "mine.jsonl", {});
  RecordingStatsReader reader(folder.path());
  reader.refresh();
  ASSERT_TRUE(test::eventually([&] { return reader.contents().sessions != nullptr; }));
  ASSERT_EQ(reader.contents().sessions->size(), 1);
  EXPECT_EQ(reader.contents().sessions->front().records.size(), 2);
  EXPECT_EQ(reader.contents().skipped.others, 1);
  EXPECT_THAT(
      reader.contents().skipped.problems,
      testing::ElementsAre(testing::HasSubstr("newer.jsonl"), testing::HasSubstr("twin.jsonl")));
  EXPECT_EQ(reader.contents().skipped.in_subfolders, 1);
}

TEST(StatsJob, AnswersTheLatestQuery) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {-200, 0, 150});
  StatsQuery query{.sessions = std::make_shared<std::vector<analysis::SessionStats>>(
                       1, analysis::read_session_stats(folder / "mine.jsonl")),
                   .what_if = test::shipped_with({{"n_plus_one.end", 0.98}}),
                   .tried = {{"n_plus_one.start", 0.99}}};
  StatsJob job;
  ASSERT_TRUE(test::eventually([&] {
    job.ask(query);
    return !job.problem().empty();
  }));
  EXPECT_THAT(job.problem(), testing::HasSubstr("ends before it starts"));

  query.tried = {{"n_plus_one.start", 0.6}};
  ASSERT_TRUE(test::eventually([&] {
    job.ask(query);
    return job.report() != nullptr;
  }));
  EXPECT_EQ(job.problem(), "");
  EXPECT_EQ(job.report()->as_recorded.extended(), 1);
  EXPECT_EQ(job.report()->overall.extended(), 3);
  EXPECT_THAT(full_report(query).question.what_if->assignments,
              testing::ElementsAre(Assignment{"n_plus_one.start", 0.6},
                                   Assignment{"n_plus_one.end", 0.98}));
}

}  // namespace
}  // namespace plusone::client
