#include "io/save/save.hpp"
#include "support/camps.hpp"
#include "support/file_helpers.hpp"
#include "support/recorded_play.hpp"

namespace plusone::io {
namespace {

std::string kept_camp() {
  return file_bytes(test::source_dir() / "tests/saves/version_1_camp.json");
}

TEST(CampSave, TheKeptOneOpens) {
  using enum Building;
  const ScratchDir dir;
  Camp expected{.age = Minutes(3125),
                .gnomes = {{"Pip",
                            "giant_slime",
                            2,
                            710,
                            {GnomeRole::adventure_fighter, GnomeRole::forager},
                            0,
                            Minutes(12),
                            std::nullopt,
                            20,
                            Minutes(18)},
                           {.name = "Zoë", .rescued_from = "beetle_lord", .bed = 2},
                           {"Tansy",
                            "alpha_wolf",
                            1,
                            300,
                            {GnomeRole::sower},
                            1,
                            Minutes(0),
                            Training{Minutes(10), Minutes(30)}}},
                .stock = {{310, 4, 825, 17, 2, 11}},
                .sown = 3,
                .ripe = 1,
                .stumps_cleared = 8,
                .paused = {},
                .weapon_levels = {{"sword", 2}},
                .carries = {Duration(41'500'000),
                            {{0, 15'000'000, 30'000'000, 30'000'000, 0, 0, 24'000'000, 0}},
                            800'000,
                            6}};
  expected.paused[Chore::refine] = true;
  for (const Building built : {homestead, manor_grounds, gnome_hut, gnome_house, master_academy}) {
    expected.built[built] = true;
  }
  EXPECT_EQ(SaveFile(write_file(dir / "save.json", kept_camp())).load().camp, expected);
}

TEST(CampSave, AnyCampComesBackAsItWas) {
  const ScratchDir dir;
  const SaveFile save(dir / "save.json");
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Random random(seed, 0);
    const Camp camp = test::random_camp(*shipped_tuning(), random);
    save.update([&](Progress& progress) { progress.camp = camp; });
    EXPECT_EQ(save.load().camp, camp) << seed;
  }
}

TEST(CampSave, AFaultIsRefusedWithItsPlace) {
  const ScratchDir dir;
  const std::vector<std::array<std::string, 3>> cases{
      {"\"level\": 2", "\"level\": 11", "level"},
      {"\"level\": 1", "\"level\": 10", "cannot train"},
      {"\"minutes_done\": 10", "\"minutes_done\": 30", "minutes_done"},
      {"[\"sower\"]", "[\"cook\"]", "cook"},
      {"[\"sower\"]", R"(["sower", "sower"])", "twice"},
      {"[\"sower\"]", R"(["sower", "refiner", "forager"])", "at most two"},
      {"Tansy", "", "1 to 20"},
      {"825", "-1", "energy"},
      {"gnome_hut", "gnome_tent", "gnome_tent"},
      {"\"sown\"", "\"sewn\"", "sewn"}};
  for (const auto& [from, to, cause] : cases) {
    std::string text = kept_camp();
    const SaveFile save(
        write_file(dir / "save.json", text.replace(text.find(from), from.size(), to)));
    EXPECT_THAT(refusal([&save] { save.load(); }),
                AllOf(HasSubstr("save.json:"), HasSubstr(cause)));
  }
}

TEST(CampFiles, ARecordingWithGnomesAndWeaponLevelsVerifies) {
  const Tuning& tuning = *shipped_tuning();
  Progress progress{
      .camp = test::camp_of({{GnomeRole::adventure_fighter, GnomeRole::adventure_support}}, 2)};
  progress.camp.weapon_levels = {{"sword", 2}, {"spear", 4}};
  plusone::Setup setup = adventure_setup(tuning, loadout_of(tuning, progress), Journey{});
  setup.bot = default_bot(tuning);
  setup.fighters[0].hp = 50;
  const ScratchDir dir;
  test::RecordedPlay play(shipped_tuning(), setup);
  play.record_to(dir / "run.jsonl");
  play.wait(std::chrono::seconds(45));
  play.stop_recording();
  EXPECT_THAT(file_bytes(dir / "run.jsonl"), AllOf(HasSubstr("\"ally1\""), HasSubstr("healed")));
  const auto verified = test::run_plusone({"replay", (dir / "run.jsonl").string(), "--verify"});
  EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
}

TEST(CampFiles, OnlyAnAllyCanBeACompanion) {
  const ScratchDir dir;
  for (const char* text :
       {R"({"player": {"aid": {"heal": 1}}})", R"({"enemies": [{"aid": {}}]})"}) {
    const auto run = test::run_plusone({"run", write_file(dir / "fight.json", text).string()});
    EXPECT_THAT(run.err, HasSubstr("only an ally"));
  }
}

TEST(CampFiles, TheTablesFollowTheTuning) {
  const auto table = [](const std::string& name) {
    return Json::parse(
        test::run_plusone({"tables", name, "--json", "--set", "camp.roles.waterer.base=6"}).out);
  };
  const Json helpers = table("helpers");
  EXPECT_EQ(helpers.size(), 110);
  EXPECT_EQ(helpers.at(10), Json::parse(R"({"role":"waterer","level":10,"effect":16,"dual":12})"));
  EXPECT_EQ(table("training").at(0), Json::parse(R"({"level": 1, "xp": 100, "energy": 50,
      "minutes": 30, "minutes_grounds": 22.5, "minutes_academy": 15})"));
  EXPECT_EQ(table("housing").at(4), Json::parse(R"({"building": "gnome_village", "holds": 5,
      "gold": 250000, "needs": "gnome_hall"})"));
}

}  // namespace
}  // namespace plusone::io
