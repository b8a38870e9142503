#include <gmock/gmock.h>

#include "analysis/study/rehearsal.hpp"
#include "client/game_rig.hpp"
#include "client/stand_in_page.hpp"
#include "os/files.hpp"
#include "support/file_helpers.hpp"
#include "support/studies.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

class Testing : public testing::Test {
 protected:
  // The first tester plays "current" first.
  void open(const ToStudy& to) {
    rig.reset();
    rig.emplace(folder.path(), io::TuningSources{}, mode_for(to));
    rig->frames();
  }
  void open() { open({.study = study, .tester_number = 0}); }

  void choose(int times = 1) {
    for (int time = 0; time < times; ++time) rig->tap_and_settle(SDL_SCANCODE_RETURN);
  }

  // The sword's finisher lands 1,080 ms after the first press.
  void attempt(Duration after_finisher) {
    for (int hit = 0; hit < 3; ++hit) rig->tap(SDL_SCANCODE_J);
    rig->wait(1080ms + after_finisher);
    rig->tap(SDL_SCANCODE_K);
    for (int second = 0; second < 3; ++second) rig->wait(1s);
    rig->frames();
  }

  void answer(int steps_up) {
    for (int step = 0; step <= steps_up; ++step) rig->tap(SDL_SCANCODE_RIGHT);
    choose();
  }

  void play_to_the_end() {
    choose();
    attempt(825ms);
    for (int round = 0; round < 2; ++round) {
      choose();
      attempt(600ms);
      attempt(800ms);
      answer(round);
    }
  }

  analysis::TesterScore saved_tester() const {
    analysis::StudyResults results(study);
    results.add(os::files_in(folder / "studies/results", ".json").at(0));
    EXPECT_THAT(results.left_out(), IsEmpty());
    return results.testers().at(0);
  }

  // The corners of all that a frame's overlays draw.
  std::vector<std::pair<float, float>> overlays() {
    rig->frames(60);
    rig->gui.begin_frame(16ms, false);
    rig->director.draw({});
    std::vector<std::pair<float, float>> corners;
    const ImDrawData* frame = rig->gui.end_frame();
    for (int list = 0; list < frame->CmdListsCount; ++list) {
      for (const ImDrawVert& corner : frame->CmdLists[list]->VtxBuffer)
        corners.emplace_back(corner.pos.x, corner.pos.y);
    }
    return corners;
  }

  ScratchDir folder;
  io::SharedStudy study = test::study_of(test::study_text());
  // It must outlive the game that listens to it.
  std::optional<test::StandInPage> browser;
  std::optional<test::GameRig> rig;
};

TEST_F(Testing, ATesterGoesOnAfterARestartAndTheirResultHasEveryPress) {
  open();
  choose(3);
  attempt(825ms);
  choose();
  attempt(600ms);
  open();
  choose();
  rig->director.set_focused(false);
  rig->director.set_focused(true);
  rig->wait(2s);
  attempt(800ms);
  answer(0);
  choose();
  attempt(600ms);
  attempt(800ms);
  answer(2);
  choose();

  const analysis::TesterScore tester = saved_tester();
  EXPECT_EQ(tester.rounds[0].attempts.hits, 1U);
  EXPECT_EQ(tester.rounds[0].error_ms.mean, (600 + 800) / 2 - 825);
  EXPECT_EQ(tester.rounds[1].attempts.hits, 2U);
  EXPECT_THAT(tester.rounds[0].answers, ElementsAre(3));
  EXPECT_THAT(tester.rounds[1].answers, ElementsAre(5));
  EXPECT_EQ(tester.machine.reloads, 1);
  EXPECT_EQ(tester.machine.focus_losses, 1);
  EXPECT_THAT(tester.label, testing::StartsWith("tester "));
}

TEST_F(Testing, TheNextPersonDoesNotInheritARunThatWasGivenUp) {
  const auto kept_by = [&](int number) {
    rig.reset();
    const auto name = fmt::format("progress-{}-{}.json", study->fingerprint, number);
    return replay::ResultReader().read(folder / "studies" / name).result;
  };
  for (const std::uint64_t number : {0U, 1U}) {
    open({.study = study, .tester_number = number});
    choose(3);
    attempt(825ms);
  }
  const std::uint64_t first = kept_by(1).tester;
  EXPECT_NE(kept_by(2).tester, first);

  for (const bool is_sure : {false, true}) {
    open();
    rig->tap(SDL_SCANCODE_END);
    choose();
    if (is_sure) rig->tap(SDL_SCANCODE_DOWN);
    choose();
    EXPECT_EQ(kept_by(1).tester != first, is_sure);
  }
}

TEST_F(Testing, AStudyKeepsTheContentThatItRestsOn) {
  browser.emplace();
  rig.emplace(folder.path());
  StudyDesk& desk = rig->game.studies;
  desk.open(study);
  const auto document = std::make_shared<const io::Document>(io::Source{"", test::study_text()});
  desk.open(io::read_study(document, document->root(),
                           with_values(*study->content, {{"n_plus_one.end", 0.9}})));
  desk.save_study(*study->content);
  EXPECT_EQ(test::study_of(browser->downloads["study.json"])->content->n_plus_one.end, 0.9);
}

TEST_F(Testing, NoOverlayDependsOnAConditionsNameOrValuesAndNoKeyOpensOne) {
  const auto screens_of = [&](const std::string& condition) {
    open({test::study_of(fmt::format(
              R"({{"warm_up": 0, "attempts": 2, "conditions": {{{}, "z": {{}}}}}})", condition)),
          false, 0});
    std::vector<std::vector<std::pair<float, float>>> screens;
    for (int page = 0; page < 3; ++page, choose()) screens.push_back(overlays());
    screens.push_back(overlays());
    for (int key = SDL_SCANCODE_F1; key <= SDL_SCANCODE_F10; ++key)
      rig->tap(static_cast<platform::Key>(key));
    for (const platform::Key key :
         {SDL_SCANCODE_SPACE, SDL_SCANCODE_MINUS, SDL_SCANCODE_LEFTBRACKET})
      rig->tap(key);
    EXPECT_EQ(overlays(), screens.back());
    EXPECT_EQ(rig->game.live.session().speed(), 1);
    return screens;
  };
  EXPECT_EQ(
      screens_of(R"("a": {})"),
      screens_of(
          R"("a long name": {"n_plus_one.start": 0.3, "target.fps": 30, "units.dummy.focus": 20})"));
  EXPECT_TRUE(rig->game.display.scene().options().hide_figures);
}

TEST_F(Testing, ADesignersBlindTestEndsInTheReportOfOneTester) {
  open({study, true, 0});
  play_to_the_end();
  rig->frames(3);
  EXPECT_THAT(rig->game.studies.report().summary, HasSubstr("One tester is too few"));
  EXPECT_FALSE(rig->game.tools.blind());
  EXPECT_FALSE(rig->game.display.scene().options().hide_figures);
  EXPECT_EQ(saved_tester().rounds[1].attempts.hits, 2U);
}

TEST_F(Testing, AFightThatIsLostCountsAndPlaysAgainAlike) {
  study = test::study_of(R"({"task": {"enemies": [{"unit": "knight"}]}, "warm_up": 0, "fights": 1,
                             "conditions": {"a": {}, "b": {}}})");
  open();
  choose(2);
  for (int round = 0; round < 2; ++round) {
    choose();
    rig->key(SDL_SCANCODE_D, true);
    rig->wait(700ms);
    rig->key(SDL_SCANCODE_D, false);
    while (!rig->fight().winner) {
      rig->tap(SDL_SCANCODE_SEMICOLON);
      rig->wait(1s);
    }
    rig->wait(2s);
  }
  choose();
  EXPECT_EQ(saved_tester().rounds[1].wins.tries, 1U);
  EXPECT_EQ(saved_tester().rounds[1].hp_left, 0);
}

TEST_F(Testing, DroppedResultsGiveAReportAndAPageWithoutTheStudysFile) {
  browser.emplace();
  rig.emplace(folder.path());
  const auto drop = [&](const std::string& name, const std::string& text) {
    rig->director.drop({platform::Dropped::Kind::file, write_file(folder / name, text).string()});
  };
  drop("cut.json", R"({"format": "plusone-res)");
  for (std::uint64_t tester = 0; tester < 6; ++tester) {
    drop(fmt::format("{}.json", tester),
         replay::result_text(
             {study, analysis::rehearse_study(study->study, {.spread = 100ms}, tester, tester)}));
  }
  rig->frames(6);
  const analysis::StudyResults& results = rig->game.studies.report().results;
  EXPECT_EQ(results.testers().size(), 6U);
  EXPECT_EQ(results.left_out().size(), 1U);

  choose();
  EXPECT_THAT(browser->downloads["study-report.html"], HasSubstr("6 bots"));
  for (int row = 0; row < 3; ++row) rig->tap(SDL_SCANCODE_DOWN);
  choose();
  EXPECT_THAT(browser->downloads["playtest.html"], HasSubstr("Too tight?"));

  rig->tap(SDL_SCANCODE_END);
  choose();
  EXPECT_THAT(os::files_in(folder / "lab", ".jsonl"), testing::SizeIs(1));
}

}  // namespace
}  // namespace plusone::client
