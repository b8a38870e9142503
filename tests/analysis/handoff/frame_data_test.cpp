// The expected figures are worked out by hand from the values that each test sets.
#include <gmock/gmock.h>

#include "analysis/handoff/frame_table.hpp"
#include "io/tuning/content_text.hpp"
#include "support/shipped.hpp"

namespace plusone::analysis {
namespace {

using io::Json;

// A club that hits every 500 ms, 200 of them startup, and stuns for 800 ms.
constexpr std::string_view kClub = R"({"format": "plusone-content",
  "combo.startup_share": 0.4, "n_plus_one": {"start": 0.7, "end": 0.95},
  "stun.focus_cap": 30, "critical.stun": 1.5, "stances.defended_stun": 1,
  "field": {"start_distance": 1, "projectile_speed": 20},
  "weapons.club": {"playable": true, "hits": 3, "hit_to_hit": 0.5, "stun": 0.8, "stamina": 3,
                   "reach": 1.75, "knockdown_rate": 0.1}})";

Json frames_with(std::string_view more, FrameQuery query = {}) {
  Json own = Json::parse(more);
  own["format"] = io::kContentFormat;
  const SharedTuning tuning = io::apply_layers(
      *test::shipped_tuning(),
      std::array{io::layer_from_json(Json::parse(kClub)), io::layer_from_json(own)});
  return io::table_json(frames_table(*tuning, {&query, 1}, FrameLayout::for_programs));
}

// The first row that has the `weapon` and `move` of `wanted` must have its other figures too.
void expect_row(const Json& rows, std::string_view wanted) {
  const Json figures = Json::parse(wanted);
  for (const Json& row : rows) {
    if (row["move"] != figures["move"] || row["weapon"] != figures.value("weapon", "club"))
      continue;
    for (const auto& figure : figures.items())
      EXPECT_EQ(row.at(figure.key()), figure.value()) << figures["move"] << ' ' << figure.key();
    return;
  }
  ADD_FAILURE() << "no row for " << wanted;
}

TEST(FrameData, AChainHasItsOwnFiguresForEachHit) {
  const Json rows = frames_with(
      R"({"weapons.club.hit3": {"startup": 0.31, "recovery": 0.11, "stun": 2, "stamina": 7,
                                "reach": 3}})");
  expect_row(rows, R"({"move": "hit1", "startup_ms": 200, "startup_frames": 12, "fps": 60,
    "recovery_ms": 300, "recovery_frames": 18, "stun_ms": 800, "stun_frames": 48,
    "advantage_on_hit_ms": 500, "advantage_on_hit_frames": 30, "advantage_on_block_ms": -300,
    "advantage_on_block_frames": -18, "advantage_on_stance_ms": -1000, "reach": 1.75, "cost": 3,
    "charge_ms": null, "cooldown_ms": null, "windows": null, "note": null})");
  expect_row(rows, R"({"move": "hit3", "startup_ms": 310, "startup_frames": 19,
    "recovery_frames": 7, "stun_frames": 120, "advantage_on_hit_ms": 1890,
    "advantage_on_hit_frames": 113, "advantage_on_block_ms": -110, "reach": 3, "cost": 7,
    "windows": "n_plus_one", "n_plus_one_open_ms": 1400, "n_plus_one_close_ms": 1900,
    "n_plus_one_open_frames": 84, "n_plus_one_close_frames": 114})");
}

TEST(FrameData, FramesFollowTheTargetAndAWholeFrameIsNotRoundedUp) {
  expect_row(frames_with(R"({"target": {"fps": 30, "lag": 0.1},
                             "weapons.club.hit1.startup": 0.0666667})"),
             R"({"move": "hit1", "fps": 30, "startup_frames": 2, "stun_frames": 24})");
}

TEST(FrameData, FocusAndACriticalHitChangeTheStun) {
  expect_row(frames_with("{}", {.focus = 15, .critical = true}),
             R"({"move": "hit3", "stun_ms": 600, "advantage_on_hit_ms": 300,
                 "n_plus_one_open_ms": 420})");
}

TEST(FrameData, AShotsFlightAddsToItsAdvantage) {
  expect_row(frames_with(R"({"weapons.club.ranged": true})"),
             R"({"move": "hit2", "startup_ms": 200, "flight_ms": 50, "advantage_on_hit_ms": 550,
                 "advantage_on_block_ms": -250, "advantage_on_stance_ms": -250})");
}

TEST(FrameData, SkillsThatDoNotHitHaveNoStunAndNoAdvantage) {
  const Json rows = frames_with(R"({
    "skills.roll": {"instant": true, "startup": 0, "recovery": 0.5, "step": 2, "stamina": 0,
                    "invulnerable_from": 0.05, "invulnerable_until": 0.21, "cooldown": 1},
    "skills.wall": {"charge": 1.5, "startup": 0.1, "against.light": "blocked", "lasts": 2},
    "skills.mend": {"heals": "ally", "startup": 0.7, "range": 5},
    "windows.slip": {"anchor": "incoming", "against": "heavy", "press": "roll", "start": -0.11,
                     "end": -0.105},
    "weapons.club.ranged": true})");
  expect_row(rows, R"({"move": "roll", "startup_ms": 0, "recovery_ms": 500, "cost": 0,
    "stun_ms": null, "stun_frames": null, "advantage_on_hit_ms": null, "reach": null,
    "advantage_on_block_ms": null, "charge_ms": null, "cooldown_frames": 60,
    "invulnerable_from_frames": 3, "invulnerable_until_frames": 12, "windows": "slip",
    "slip_open_ms": -110, "slip_close_ms": -105, "slip_open_frames": null})");
  expect_row(rows, R"({"move": "wall", "charge_ms": 1500, "startup_frames": 6, "recovery_ms": 0,
                       "stance_ms": 2000})");
  expect_row(rows, R"({"weapon": "sword", "move": "mend", "startup_ms": 700, "reach": 5})");
}

TEST(FrameData, ABossMoveShowsItsWindUpAndThePlayersAnswer) {
  const Json rows = frames_with(R"({
    "skills.drop": {"instant": true, "blow": "heavy", "startup": 0.25, "recovery": 1.5,
                    "stun": 0.9},
    "patterns.ogre": {"wind_up": 0.3, "next": "mad"},
    "patterns.mad": {"moves": "drop", "wind_up": 0.7},
    "units.ogre": {"weapon": "club", "pattern": "ogre", "tier": "boss", "boss": true},
    "windows.timed_dodge.start": -0.25})");
  expect_row(rows, R"({"move": "drop", "unit": "ogre", "wind_up_ms": 450, "startup_ms": 250,
    "advantage_on_hit_ms": -600, "advantage_on_block_ms": -1500, "advantage_on_stance_ms": null,
    "timed_dodge_open_frames": -15, "timed_guard_open_ms": null})");
}

TEST(FrameData, WindowsThatFollowOthersAndBothPartsOfNPlusTwoAreListed) {
  const Json rows = frames_with(R"({"weapons.club.speed_class": "fast",
    "n_plus_two": {"enabled": true, "first": 0.5, "second": 0.8, "tolerance": 0.05},
    "windows.more": {"anchor": "own_hit", "after": "n_plus_one", "press": "attack", "start": 1,
                     "end": 1.1},
    "windows.release": {"anchor": "charged", "on": "smash", "press": "smash", "start": 0,
                        "end": 0.1, "makes_move": "at_once"},
    "skills.smash.startup": 0.5})");
  expect_row(rows, R"({"move": "hit1", "windows": null})");
  expect_row(rows, R"({"move": "hit3", "n_plus_two_first_open_ms": 360,
                       "n_plus_two_second_close_ms": 680, "more_open_ms": 1000})");
  expect_row(rows, R"({"move": "smash", "windows": "release", "startup_ms": 500})");
}

TEST(FrameData, AChainThatPlayWouldCutShortKeepsItsFiguresAndGetsANote) {
  expect_row(frames_with(R"({"weapons.club.hit2.knockdown_rate": 10})"),
             R"({"move": "hit2", "stun_ms": 800, "note": "knocks the target down"})");
  expect_row(frames_with(R"({"weapons.club.hit3.startup": 5, "combo.timeout": 1})"),
             R"({"move": "hit3", "startup_ms": 5000, "note": "comes too late to join the combo"})");
}

TEST(FrameData, OddValuesStillGiveEveryRow) {
  const Json rows = frames_with(R"({"field.start_distance": 10, "units.hero.stamina": 1,
    "units.dummy": {"practice": false, "hp": 1, "dodge": 200, "quirk": "split"},
    "weapons.club": {"hits": 8, "stun": 0, "stamina": 100, "hit1": {"startup": 0, "recovery": 0.02}},
    "skills.jab.range": 0.1, "skills.smash": {"charge": 0, "startup": 0, "recovery": 0}})");
  expect_row(rows, R"({"move": "hit1", "startup_ms": 0, "recovery_ms": 20, "stun_ms": 0,
                       "advantage_on_hit_ms": -20, "cost": 100})");
  expect_row(rows, R"({"move": "hit8", "advantage_on_hit_ms": -300, "windows": null})");
  expect_row(rows,
             R"({"move": "jab", "stun_ms": null, "note": "misses a foe who stands in front"})");
  for (const Json& row : rows) EXPECT_FALSE(row["startup_ms"].is_null()) << row;
}

TEST(FrameData, EveryShippedSkillHasARowAndEveryBlowLands) {
  const Tuning& tuning = *test::shipped_tuning();
  const std::vector<MoveFrames> rows = measure_frames(tuning);
  for (const Move move : tuning.skills.ids())
    EXPECT_GT(std::ranges::count(rows, move, &MoveFrames::move), 0) << tuning.skills[move].name;
  for (const MoveFrames& row : rows) {
    EXPECT_EQ(row.on_hit.has_value(), tuning.skills[row.move].strikes()) << row.name;
    EXPECT_EQ(row.on_block.has_value(), row.on_hit.has_value()) << row.name;
  }
}

}  // namespace
}  // namespace plusone::analysis
