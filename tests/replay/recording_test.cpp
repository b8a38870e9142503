#include <future>
#include <random>
#include <sstream>

#include "replay/playback.hpp"
#include "replay/recording_list.hpp"
#include "sim/combat/state/digest.hpp"
#include "sim/match/dojo.hpp"
#include "support/file_helpers.hpp"
#include "support/recorded_play.hpp"
#include "support/standard_skills.hpp"

namespace plusone::replay {
namespace {

using namespace std::chrono_literals;
using test::RecordedPlay;

std::string digest_of(const Fight& fight) {
  Digest digest;
  digest.add(fight);
  return digest.text();
}

Events stored_events(RecordingReader& reader) {
  Events events;
  while (const std::optional<Record> record = reader.next()) {
    if (record->event()) events.push_back(*record->event());
  }
  return events;
}

std::vector<Verdict> verdicts_of(const Playback& playback) {
  std::vector<Verdict> verdicts;
  for (const AttemptMark& mark : playback.marks()) verdicts.push_back(mark.verdict);
  return verdicts;
}

// Every kind of input that a dojo has, in four attempts: extended, early, late and extended.
void play_with_everything(RecordedPlay& play) {
  play.attempt(0ms);
  play.apply(Reset{play.session().setup()});
  play.wait(1s);
  play.apply(SaveState{});
  play.apply(SetSpeed{0.5});
  play.attempt(-300ms);
  play.apply(Retune{with_values(*play.session().tuning(),
                                {{"n_plus_one.end", 0.8}, {"weapons.whip.stun", 0.9}})});
  play.apply(RestoreState{});
  play.attempt(150ms);
  play.apply(RestoreState{});
  FighterSetup armed = play.session().fight().player().setup;
  armed.weapon = play.session().tuning()->weapons.find("whip");
  play.apply(Refit{kPlayer, armed});
  play.apply(Order{kPlayer, Aim{kDojoDummy}});
  play.attempt(0ms);
  play.apply(Order{kPlayer, Walk{direction({-1, 3})}});
  play.wait(700ms);
  play.apply(Order{kPlayer, Aim{}});
  play.apply(Conclude{});
}

class Recording : public testing::Test {
 protected:
  void record_everything() {
    play.record_to(file);
    play_with_everything(play);
    play.stop_recording();
  }

  std::vector<io::Json> lines() const {
    std::vector<io::Json> parsed;
    std::istringstream text(file_bytes(file));
    for (std::string line; std::getline(text, line);) parsed.push_back(io::Json::parse(line));
    return parsed;
  }

  // Rewrites the file with the line that is the nth to have this value changed.
  void edit(const char* key, const io::Json& value, int nth,
            const std::function<void(io::Json&)>& change) {
    std::string text;
    for (io::Json& line : lines()) {
      if (line.value(key, io::Json()) == value && --nth == 0) change(line);
      if (!line.is_null()) text += line.dump() + '\n';
    }
    ASSERT_LE(nth, 0);
    write_file(file, text);
  }

  std::string difference() const { return verify_recording(file).difference.value_or("(none)"); }

  const ScratchDir dir;
  const std::filesystem::path file = dir / "play.jsonl";
  RecordedPlay play{shipped_tuning(), 7};
};

TEST_F(Recording, GivesBackEveryEventAndVerifies) {
  record_everything();
  RecordingReader reader(file);
  EXPECT_EQ(reader.header().start.setup, dojo_setup(*shipped_tuning(), {}, 7));
  EXPECT_THAT(differences(*reader.header().start.tuning, *shipped_tuning()), IsEmpty());
  EXPECT_EQ(stored_events(reader), play.events());
  EXPECT_EQ(reader.state().speed(), 0.5);
  EXPECT_THAT(reader.warnings(), IsEmpty());
  EXPECT_EQ(difference(), "(none)");
  EXPECT_EQ(verify_recording(file).events, play.events().size());
}

TEST_F(Recording, OnlyThePlayersPressesHaveAPressKeyAndIgnoredOnesToo) {
  play.record_to(file);
  play.wait(1234567us);
  for (int press = 0; press < 6; ++press) play.press(Move::attack);
  play.apply(Order{kDojoDummy, Press{kDefense}});
  play.wait(5s);
  play.stop_recording();
  std::vector<io::Json> times;
  for (const io::Json& line : lines()) {
    if (line.contains("press")) times.push_back(line["t_us"]);
  }
  EXPECT_EQ(times, std::vector<io::Json>(6, 1234567));
  EXPECT_EQ(difference(), "(none)");
}

TEST_F(Recording, CanBeginInMidPlayAndRestoreAStateSavedBeforeIt) {
  play_with_everything(play);
  play.press(Move::attack);
  play.wait(50ms);
  const std::string at_start = digest_of(play.session().fight());
  play.record_to(file);
  play.wait(1s);
  play.apply(RestoreState{});
  play.attempt(-100ms);
  play.stop_recording();

  EXPECT_EQ(difference(), "(none)");
  EXPECT_EQ(RecordingReader(file).state().speed(), 0.5);
  const Playback playback(file);
  EXPECT_EQ(digest_of(playback.fight()), at_start);
  EXPECT_THAT(playback.breaks(), ElementsAre(1s));
  EXPECT_EQ(playback.marks().size(), 1U);
}

TEST_F(Recording, ABotsFightAgainstMindsVerifiesFromTheMiddleAndThroughATakeOver) {
  plusone::Setup setup{.seed = 3,
                       .venue = Venue::arena,
                       .fighters = {default_player(*shipped_tuning())},
                       .bot = default_bot(*shipped_tuning())};
  for (const char* foe : {"orc_warrior", "orc_archer", "healer"})
    setup.fighters.push_back({.unit = test::unit_named(foe)});
  setup.fighters.insert(setup.fighters.begin() + 2,
                        {.unit = test::unit_named("knight"), .side = Side::player});
  line_up(*shipped_tuning(), setup.fighters);
  play.apply(Reset{setup});
  play.wait(3s);
  play.record_to(file);
  play.wait(10s);
  play.apply(TakeOver{});
  play.wait(10s);
  play.stop_recording();

  RecordingReader reader(file);
  EXPECT_EQ(reader.state().setup(), setup);
  EXPECT_EQ(stored_events(reader), play.events());
  EXPECT_FALSE(reader.state().setup().bot);
  EXPECT_EQ(difference(), "(none)");
}

TEST_F(Recording, VerifyingNoticesAPressMovedByAMicrosecond) {
  record_everything();
  edit("press", "smash", 1, [](io::Json& line) { line["t_us"] = line["t_us"].get<int>() + 1; });
  EXPECT_THAT(difference(),
              AllOf(HasSubstr("play.jsonl:"), HasSubstr("the first event that differs"),
                    HasSubstr("t_us: recorded")));
}

TEST_F(Recording, VerifyingNoticesAChangedAndAMissingEvent) {
  record_everything();
  edit("event", "hit", 5, [](io::Json& line) { line["damage"] = 999; });
  EXPECT_THAT(difference(), HasSubstr("damage: recorded 999"));
  edit("event", "hit", 2, [](io::Json& line) { line = nullptr; });
  EXPECT_THAT(difference(), AllOf(HasSubstr(R"("event":"hit")"), testing::Not(HasSubstr("999"))));
}

TEST_F(Recording, ACutAnywhereKeepsTheWholeLinesAndWarns) {
  play.press(Move::attack);
  play.record_to(file);
  play.attempt(0ms);
  play.stop_recording();
  const std::string whole = file_bytes(file);
  std::vector<std::size_t> cuts{1, 12, 29, 500};
  for (std::size_t end = whole.find('\n'); end + 1 < whole.size();
       end = whole.find('\n', end + 1)) {
    if (cuts.size() < 20 || end + 400 > whole.size())
      cuts.insert(cuts.end(), {end - 1, end, end + 1, end + 9});
  }
  for (const std::size_t cut : cuts) {
    const std::string kept = whole.substr(0, cut);
    const Verification result = verify_recording(write_file(dir / "cut.jsonl", kept));
    std::size_t whole_events = 0;
    for (std::size_t at = whole.find("\"event\""); at < cut && whole.find('\n', at) <= cut;
         at = whole.find("\"event\"", at + 1)) {
      ++whole_events;
    }
    EXPECT_EQ(result.events, whole_events) << cut;
    EXPECT_EQ(result.difference, std::nullopt) << cut;
    EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("cut short"))) << cut;
  }
}

TEST_F(Recording, OpensAfterWindowsHasSavedIt) {
  record_everything();
  std::u16string text = u"\uFEFF";
  for (const char letter : file_bytes(file))
    text += letter == '\n' ? u"\r\n" : std::u16string(1, static_cast<char16_t>(letter));
  for (const bool big_endian : {false, true}) {
    RecordingReader reader(write_file(dir / "windows.jsonl", utf16_bytes(text, big_endian)));
    EXPECT_EQ(stored_events(reader), play.events());
    EXPECT_THAT(reader.warnings(), IsEmpty());
  }
}

TEST_F(Recording, OpensWithCommentsAndBareCarriageReturns) {
  record_everything();
  std::string text = "// Monday\n/* tired */\n" + file_bytes(file) + "\n# done";
  std::ranges::replace(text, '\n', '\r');
  RecordingReader reader(write_file(file, text));
  EXPECT_EQ(stored_events(reader), play.events());
  EXPECT_THAT(reader.warnings(), IsEmpty());
}

TEST_F(Recording, InputsAtOneInstantVerifyThoughTheClockWasNotMovedBetweenThem) {
  plusone::Setup scripted = dojo_setup(*shipped_tuning(), {}, 1);
  scripted.steps = {Step{}};
  Session session(shipped_tuning(), scripted);
  Recorder recorder(file, session);
  for (const Input& input :
       std::vector<Input>{SetSpeed{2}, Reset{scripted}, SaveState{}, Reset{scripted}}) {
    Events events;
    recorder.add({session.now(), input});
    session.apply(input, events);
    recorder.add(events);
  }
  recorder.finish(session.now());
  recorder.flush();
  EXPECT_EQ(difference(), "(none)");
  EXPECT_GT(verify_recording(file).events, 0U);
}

TEST_F(Recording, DamageAndNewerVersionsAreRefusedWithTheirLine) {
  record_everything();
  const std::string whole = file_bytes(file);
  write_file(file, std::string(whole).insert(whole.find('\n') + 1, "{\"t_us\": oops}\n"));
  EXPECT_THAT(refusal([&] { difference(); }), HasSubstr("play.jsonl:2:10: t_us: not valid JSON"));
  write_file(file, whole);
  edit("press", "attack", 1, [](io::Json& line) { line["by"] = "enemy9"; });
  EXPECT_THAT(refusal([&] { difference(); }), HasSubstr("by: unknown fighter"));
  edit("version", 1, 1, [](io::Json& line) { line["version"] = 2; });
  EXPECT_THAT(refusal([&] { difference(); }), HasSubstr("version 2 is newer"));
  write_file(file, "{\n}");
  EXPECT_THAT(refusal([&] { difference(); }), HasSubstr("is not a recording"));
}

TEST_F(Recording, WhatAnotherVersionAddedIsPassedOver) {
  record_everything();
  edit("version", 1, 1, [](io::Json& line) { line["tuning"]["weather.rain"] = 1; });
  edit("event", "hit", 1, [](io::Json& line) { line["sparks"] = 3; });
  edit("event", "combo_ended", 1, [](io::Json& line) { line["event"] = "thunder"; });
  RecordingReader reader(file);
  EXPECT_EQ(stored_events(reader).size(), play.events().size() - 1);
  EXPECT_THAT(reader.warnings(), ElementsAre(HasSubstr("weather.rain"), HasSubstr("thunder")));
}

TEST_F(Recording, NeverReplacesAnotherKindOfFileOrOneThatTheGameNamed) {
  write_file(file, R"({"steps": []})");
  EXPECT_THAT(refusal([&] { play.record_to(file); }), HasSubstr("is not a recording"));
  EXPECT_EQ(file_bytes(file), R"({"steps": []})");
  EXPECT_NE(new_recording_path(dir / "new"), new_recording_path(dir / "new"));
}

TEST_F(Recording, IsListedWithItsTotalsUnlessCutOrBroken) {
  record_everything();
  edit("version", 1, 1, [](io::Json& line) { line["started"] = "2001-01-01T00:00:00Z"; });
  play.record_to(dir / "cut.jsonl");
  play.forget_events();
  write_file(dir / "broken.jsonl", "[]");

  const std::vector<RecordingInfo> list = list_recordings(dir.path());
  ASSERT_EQ(list.size(), 3U);
  EXPECT_EQ(list[0].path, dir / "cut.jsonl");
  EXPECT_FALSE(list[0].totals);
  ASSERT_TRUE(list[1].totals);
  EXPECT_EQ(list[1].totals->length, Playback(file).length());
  EXPECT_EQ(list[1].totals->attempts, 4);
  EXPECT_EQ(list[1].totals->extended, 2);
  EXPECT_THAT(list[2].problem, HasSubstr("broken.jsonl"));
}

TEST_F(Recording, AStuckWriterDoesNotHoldUpItsCaller) {
  os::BackgroundWriter writer(file, os::open_to_write(file));
  std::promise<void> go_on;
  writer.append([stuck = go_on.get_future().share()] {
    stuck.wait();
    return "a";
  });
  writer.append([] { return "b"; });
  go_on.set_value();
  writer.flush();
  EXPECT_EQ(file_bytes(file), "ab");
}

TEST_F(Recording, PlaysBackOnOneTimelineWithMarksAndBreaks) {
  record_everything();
  Playback playback(file);
  EXPECT_THAT(verdicts_of(playback),
              ElementsAre(Verdict::extended, Verdict::early, Verdict::late, Verdict::extended));

  Events shown;
  int breaks = 0;
  while (playback.position() < playback.length()) {
    breaks += playback.advance_to(playback.position() + 16ms, shown) ? 1 : 0;
  }
  EXPECT_EQ(breaks, 3);
  EXPECT_EQ(shown.back(), play.events().back());
  EXPECT_EQ(digest_of(playback.fight()), digest_of(play.session().fight()));

  playback.seek(playback.marks()[1].position + 1ms);
  Session taken = playback.take_over().value();
  ASSERT_TRUE(taken.fight().player().attempt);
  const Attempt open = *taken.fight().player().attempt;
  Events events;
  taken.advance_to(open.began + open.centre, events);
  taken.apply(Order{kPlayer, Press{kSmash}}, events);
  EXPECT_EQ(taken.fight().player().combo.hits, 4) << "the early press can be made good";
}

TEST_F(Recording, SeekingBothWaysShowsWhatPlayingForwardDid) {
  const std::size_t attempts = test::write_long_recording(file, shipped_tuning(), 10min);
  Playback playback(file);
  EXPECT_EQ(playback.marks().size(), attempts);
  std::vector<std::pair<Duration, std::string>> moments;
  Events events;
  for (Duration at = 0s; at < playback.length(); at += 61'003ms) {
    playback.advance_to(at, events);
    moments.emplace_back(at, digest_of(playback.fight()));
  }
  ASSERT_GT(events.size(), 1100U) << "there must be more than one checkpoint";
  std::shuffle(moments.begin(), moments.end(), std::mt19937(1));
  for (const auto& [at, digest] : moments) {
    playback.seek(at);
    EXPECT_EQ(digest_of(playback.fight()), digest) << at.count();
  }
}

TEST_F(Recording, UnderOtherRulesItPlaysBackFromItsEvents) {
  record_everything();
  edit("version", 1, 1, [](io::Json& line) { line["tuning"]["skills.smash.damage"] = 9; });
  Playback playback(file);
  EXPECT_THAT(playback.warnings(), ElementsAre(HasSubstr("stored events")));
  EXPECT_EQ(playback.marks().size(), 4U);
  EXPECT_TRUE(playback.take_over());

  playback.seek(playback.length());
  EXPECT_FALSE(playback.take_over());
  const Fight& played = play.session().fight();
  EXPECT_EQ(playback.fight()[kDojoDummy].hp, played[kDojoDummy].hp);
  EXPECT_EQ(playback.fight().position(playback.fight().player()), played.position(played.player()));
  playback.seek(0s);
  EXPECT_FALSE(playback.is_reenacted());
}

TEST_F(Recording, PlayedBackFromItsEventsItFollowsThePlayersOrdersAndEdits) {
  play.record_to(file);
  play.attempt(0ms);
  play.apply(Order{kPlayer, Aim{kDojoDummy}});
  play.apply(Retune{with_values(*play.session().tuning(), {{"units.hero.hp", 7.0}})});
  play.press(Move::attack);
  play.wait(300ms);
  play.stop_recording();
  edit("version", 1, 1, [](io::Json& line) { line["tuning"]["skills.smash.damage"] = 9; });

  Playback playback(file);
  playback.seek(playback.length());
  ASSERT_TRUE(playback.is_reenacted());
  EXPECT_EQ(playback.fight().player().aim, kDojoDummy);
  EXPECT_EQ(playback.fight().player().hp, 7);
  EXPECT_EQ(playback.fight().player().combo.chain, 1);
}

// The files are never made again: they stand for the recordings that users keep.

// The game recorded it from real key presses.
TEST(KeptRecording, Version1OpensAndVerifiesUnderItsOwnRules) {
  const std::filesystem::path file = test::source_dir() / "tests/recordings/version_1.jsonl";
  RecordingReader reader(file);
  EXPECT_EQ(stored_events(reader).size(), 99U);
  EXPECT_THAT(reader.warnings(), IsEmpty());
  Playback playback(file);
  EXPECT_THAT(verdicts_of(playback), testing::IsSupersetOf({Verdict::extended, Verdict::early}));
  EXPECT_EQ(verify_recording(file).difference, std::nullopt);
}

// Scripted dojo play with every kind of input, then a bot in the arena. A build from before the
// first release made it, and that build's bot chose otherwise.
TEST(KeptRecording, ADivergingVersion1StillPlaysBackWhole) {
  const std::filesystem::path file =
      test::source_dir() / "tests/recordings/version_1_diverging.jsonl";
  RecordingReader reader(file);
  const Events events = stored_events(reader);
  EXPECT_EQ(events.size(), 249U);
  EXPECT_THAT(verify_recording(file).difference,
              testing::Optional(AllOf(HasSubstr(":87: the first event that differs"),
                                      HasSubstr("a build that was never released"))));
  EXPECT_THAT(reader.warnings(), IsEmpty());

  Playback playback(file);
  EXPECT_EQ(playback.length(), 40'312'500us);
  EXPECT_EQ(playback.breaks().size(), 4U);
  EXPECT_THAT(verdicts_of(playback), ElementsAre(Verdict::extended, Verdict::early, Verdict::late,
                                                 Verdict::extended, Verdict::late));
  Events shown;
  for (const Duration next_break : playback.breaks()) {
    playback.advance_to(next_break - 1us, shown);
    playback.advance_to(next_break, shown);
  }
  playback.advance_to(playback.length(), shown);
  EXPECT_EQ(shown, events);
  EXPECT_EQ(playback.fight().fighters.size(), 3U);
}

}  // namespace
}  // namespace plusone::replay
