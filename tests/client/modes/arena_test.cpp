// The menu and the arena, worked by keys.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/modes/arena/arena_fight.hpp"
#include "client/modes/arena/ready_matches.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"
#include "ui/hud/body.hpp"
#include "wording/fighter.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class ArenaByKeys : public ::testing::Test {
 protected:
  void type(std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) {
      rig.tap(key);
      rig.frames();
    }
  }
  void repeat(platform::Key key, int times) {
    for (int i = 0; i < times; ++i) type({key});
  }
  void open_arena() {
    rig.tap_each(test::keys_to_mode(ModeId::arena));
    rig.frames();
  }
  // The player does nothing.
  void lose() {
    for (int second = 0; second < 600 && !rig.fight().winner; ++second) rig.wait(1s);
    ASSERT_EQ(rig.fight().winner, Side::enemy);
    rig.wait(ArenaFight::kSummaryDelay);
    rig.frames();
  }
  std::string unit_of(std::size_t fighter) const {
    return rig.fight().unit(rig.fight().fighters.at(fighter)).name;
  }

  static constexpr auto kEscape = SDL_SCANCODE_ESCAPE;
  static constexpr auto kEnter = SDL_SCANCODE_RETURN;
  static constexpr auto kTab = SDL_SCANCODE_TAB;
  static constexpr auto kUp = SDL_SCANCODE_UP;
  static constexpr auto kDown = SDL_SCANCODE_DOWN;
  static constexpr auto kLeft = SDL_SCANCODE_LEFT;
  static constexpr auto kRight = SDL_SCANCODE_RIGHT;

  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
};

TEST_F(ArenaByKeys, TheMenuStopsTheFightAndKeepsItsKeys) {
  rig.wait(1s);
  type({kEscape, SDL_SCANCODE_J, SDL_SCANCODE_R});
  rig.wait(1s);
  type({kEnter});
  rig.wait(5ms);
  EXPECT_EQ(rig.fight().now, kStart + 1005ms);
  EXPECT_EQ(rig.fight().player().action.phase, Phase::idle);

  type({kEscape, kLeft, kEnter});
  EXPECT_TRUE(rig.director.has_quit());
}

TEST_F(ArenaByKeys, AFightBeginsAfterAMomentToGetReady) {
  open_arena();
  type({kDown, kEnter, SDL_SCANCODE_K});
  EXPECT_EQ(unit_of(0), "knight");
  EXPECT_EQ(unit_of(1), "orc_brute");
  EXPECT_FALSE(rig.fight().player().charge);
  rig.wait(ArenaFight::kReadyTime + 7ms);
  EXPECT_EQ(rig.fight().now, kStart + 7ms);
}

TEST_F(ArenaByKeys, ALostFightIsRetriedWithOneKeyAndItsRecordingVerifies) {
  const auto recording = dir / "arena.jsonl";
  rig.game.live.recording().start(recording, rig.game.live.session());
  open_arena();
  type({kEnter});
  ASSERT_NO_FATAL_FAILURE(lose());
  const std::uint64_t seed = rig.game.live.session().setup().seed;
  type({SDL_SCANCODE_R});
  EXPECT_FALSE(rig.fight().winner);
  EXPECT_EQ(unit_of(0), "scout");
  EXPECT_NE(rig.game.live.session().setup().seed, seed);

  ASSERT_NO_FATAL_FAILURE(lose());
  type({kDown, kEnter});
  EXPECT_EQ(unit_of(0), "knight");
  ASSERT_FALSE(rig.game.live.recording().close(rig.fight().now));
  EXPECT_EQ(test::run_plusone({"replay", "--verify", recording}).status, 0);
}

TEST_F(ArenaByKeys, ACustomFighterHasItsArmorAndSwapsWeapons) {
  open_arena();
  type({kTab, kDown, kDown, kDown, kRight, kDown});
  repeat(kLeft, 3);
  type({kDown});
  repeat(kRight, 2);
  type({SDL_SCANCODE_R});
  const Fight& fight = rig.fight();
  const Armor own = fight.unit(fight.player()).armor;
  EXPECT_EQ(fight.armor(fight.player())[Location::head], 0);
  EXPECT_EQ(fight.armor(fight.player())[Location::torso], own[Location::torso] + 2);

  const auto second = fight.player().setup.second_weapon;
  ASSERT_TRUE(second);
  rig.wait(ArenaFight::kReadyTime);
  type({SDL_SCANCODE_Q});
  rig.wait(10ms);
  EXPECT_EQ(fight.weapon_id(fight.player()), second);
}

TEST_F(ArenaByKeys, ACustomMatchHasOneFoeAtLeastAndTwelveOthersAtMost) {
  open_arena();
  type({kTab, kTab, kDown, kDown, kRight, kDown});
  repeat(kLeft, 3);
  EXPECT_EQ(rig.game.arena.preview().fighters.size(), 2U);
  type({SDL_SCANCODE_END, kEnter, SDL_SCANCODE_HOME, kDown, kDown, kDown});
  repeat(kRight, 15);
  type({SDL_SCANCODE_END, kEnter, SDL_SCANCODE_HOME, kEnter});

  const auto& fighters = rig.fight().fighters;
  ASSERT_EQ(fighters.size(), 13U);
  EXPECT_EQ(std::ranges::count(fighters, Side::enemy, &Fighter::side), 11);
  EXPECT_EQ(fighters[1].setup.ai, Tier::intermediate);
  EXPECT_EQ(fighters[12].setup.ai, Tier::novice);
}

TEST(ArenaDemo, TheBotPlaysTheReadyMatchesInTurn) {
  const test::ScratchDir dir;
  Game game({.user_dirs = os::user_dirs(dir.path()), .demo = true}, io::TuningFiles({}),
            view::Sound::off);
  Director director(game, mode_named("arena"));
  for (const ui::ArenaMatch& match : game.arena.matches()) {
    ASSERT_EQ(match.fault, "");
    EXPECT_TRUE(game.live.session().match().has_bot());
    const auto is_on = [&] { return game.live.session().setup().fighters == match.setup.fighters; };
    ASSERT_TRUE(is_on()) << match.name;
    for (Duration played{}; played < 2 * match.length && is_on(); played += 1s)
      director.advance(1s);
  }
  EXPECT_EQ(game.arena.selected_match(), 0U);
}

TEST(ReadyMatches, OneThatCannotBePlayedSaysWhyAndIsPassedOver) {
  const test::ScratchDir dir;
  test::write_file(dir / "a.json", R"({"enemies": [{"unit": "gobiln"}], "seconds": 9})");
  test::write_file(dir / "b.json", R"({"tuning": {"critical.chance": 0}, "seconds": 9})");
  test::write_file(dir / "c.json", R"({"name": "Fine", "seconds": 9})");
  test::write_file(dir / "notes.txt", "not a match");
  const auto matches = load_ready_matches(dir.path(), *test::shipped_tuning());
  ASSERT_EQ(matches.size(), 3U);
  EXPECT_THAT(matches[0].fault, ::testing::AllOf(HasSubstr("a.json"), HasSubstr("gobiln")));
  EXPECT_THAT(matches[1].fault, HasSubstr("--scenario"));
  EXPECT_EQ(ui::playable_from(matches, 0), 2U);

  const auto none = load_ready_matches(dir / "missing", *test::shipped_tuning());
  EXPECT_THAT(none.at(0).fault, HasSubstr("missing"));
  EXPECT_EQ(ui::playable_from(none, 0), std::nullopt);
}

TEST(ArenaTally, CountsThePlayersPartUntilTheFightIsDecided) {
  constexpr FighterId kFoe{1};
  constexpr FighterId kAlly{2};
  const SharedTuning tuning = test::shipped_tuning();
  const FighterSetup knight{.unit = tuning->units.find("knight").value(), .hp = 60};
  const Fight fight(tuning, std::array{default_player(*tuning), knight, knight}, 1);
  ui::Tally tally;
  const Instant end = kStart + 9s;
  for (const Happening& what : std::vector<Happening>{
           Hit{.by = kPlayer, .target = kFoe, .damage = 7, .combo = 4},
           Hit{.by = kAlly, .target = kFoe, .damage = 50, .combo = 9},
           // Only 3 HP are left for this one.
           Hit{.by = kPlayer, .target = kFoe, .damage = 40, .combo = 1},
           Hit{.by = kFoe, .target = kPlayer, .absorbed = 3, .damage = 5},
           Hit{.by = kFoe, .target = kPlayer, .outcome = Outcome::dodge},
           VitalsChanged{.who = kPlayer, .cause = VitalCause::bleeding, .hp = -2},
           VitalsChanged{.who = kPlayer, .cause = VitalCause::healed, .hp = 18},
           AttemptSettled{{.verdict = Verdict::no_press}},
           AttemptSettled{{.verdict = Verdict::late}},
           AttemptSettled{{.by = kFoe, .verdict = Verdict::extended}}, FightEnded{},
           AttemptSettled{{.verdict = Verdict::extended, .perfect = true}}}) {
    tally.add({end, what}, fight);
  }
  tally.add({end + 1s, Hit{.by = kPlayer, .target = kAlly, .damage = 100}}, fight);

  EXPECT_EQ(tally.ended, end);
  EXPECT_EQ(std::tuple(tally.dealt, tally.taken, tally.absorbed), std::tuple(10, 7, 3));
  EXPECT_EQ(std::tuple(tally.avoided, tally.faced, tally.best_combo), std::tuple(1, 2, 4));
  EXPECT_EQ(std::tuple(tally.perfect, tally.extensions, tally.attempts), std::tuple(1, 1, 2));
}

TEST(BodyPlate, SaysWhatBreathAndWoundsDoAndStaysOutOfTheDojo) {
  const SharedTuning tuning = test::shipped_tuning();
  std::vector<FighterSetup> setups{default_player(*tuning), default_enemy(*tuning)};
  EXPECT_FALSE(ui::bodies_matter(Fight(tuning, setups, 1)));

  setups[1].unit = tuning->units.find("knight").value();
  Fight fight(tuning, setups, 1);
  Fighter& knight = fight.fighters[1];
  EXPECT_TRUE(ui::bodies_matter(fight));
  EXPECT_EQ(guard_text(fight, knight), "Blocks 70%");
  EXPECT_EQ(breath_text(fight, knight), "Fresh");

  knight.wounds[Location::arms] = Wound::moderate;
  knight.wounds[Location::legs] = Wound::moderate;
  EXPECT_EQ(guard_text(fight, knight), "Blocks 55%");
  EXPECT_EQ(wound_effect_text(fight, knight, Location::arms), "Block, parry −15");
  EXPECT_EQ(wound_effect_text(fight, knight, Location::legs), "Speed −35%");
  knight.stamina = 1;
  EXPECT_EQ(breath_text(fight, knight), "Exhausted");
}

}  // namespace
}  // namespace plusone::client
