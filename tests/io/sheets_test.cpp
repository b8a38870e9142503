// Content as a spreadsheet's tables, out and in.
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/sheet_writer.hpp"
#include "io/tuning/tuning_diff.hpp"
#include "os/files.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

using namespace std::string_literals;
using testing::Not;
using testing::StartsWith;

class Sheets : public testing::Test {
 protected:
  static std::filesystem::path kept() { return test::source_dir() / "tests/io/kept_tables"; }
  static SharedTuning tuned_by(const std::filesystem::path& path) {
    return TuningFiles({.file = path}).tuning();
  }
  SharedTuning read(const std::string& text, const char* name = "weapons.csv") const {
    return tuned_by(write_file(dir / name, text));
  }
  Assignments changes(const std::string& text, const char* name = "weapons.csv") const {
    return differences(*shipped_tuning(), *read(text, name));
  }
  std::string fault(const std::string& text, const char* name = "weapons.csv") const {
    return refusal([&] { read(text, name); });
  }
  std::vector<std::string> warnings(const std::string& text) const {
    return TuningFiles({.file = write_file(dir / "weapons.csv", text)}).warnings();
  }
  void write_all(const Tuning& tuning) const {
    write_keeping_earlier(dir.path(), sheets_of(tuning));
  }

  const ScratchDir dir;
};

TEST_F(Sheets, TheShippedContentReadsBackWithNoChangeAndNoWarning) {
  write_all(*shipped_tuning());
  EXPECT_THAT(file_bytes(dir / "weapons.csv"), StartsWith("name,stun (s),knockdown_rate (x),"));
  EXPECT_THAT(file_bytes(dir / "windows.csv"), HasSubstr("\nn_plus_one,true,"));
  const TuningLayer layer = layer_from_path(dir.path(), *shipped_tuning());
  EXPECT_THAT(layer.values, IsEmpty());
  EXPECT_THAT(layer.warnings, IsEmpty());
  EXPECT_EQ(os::files_in(dir.path(), ".csv").size(), sheet_names().size());
}

TEST_F(Sheets, AWindowsEdgesTakeTheUnitsOfItsMeasure) {
  const auto start = [&](const std::string& text, const std::string& window) {
    return Tunables(*read(text, "windows.csv")).get("windows." + window + ".start");
  };
  EXPECT_EQ(start("name,start\ntimed_guard,-125 ms\n", "timed_guard"), Value(-0.125));
  EXPECT_EQ(start("name,start (s)\ntimed_guard,-0.125\n", "timed_guard"), Value(-0.125));
  EXPECT_EQ(start("name,start,like\nparry,-3f,timed_guard\n", "parry"), Value(-0.05));
  EXPECT_THAT(changes("name,windows.timed_guard.start (ms)\nsword,-125\n"),
              ElementsAre(Assignment{"weapons.sword.windows.timed_guard.start", -0.125}));
  EXPECT_THAT(fault("name,start,measure\ntimed_guard,100 ms,share\n", "windows.csv"),
              HasSubstr(R"(cannot be given in "ms")"));
  EXPECT_THAT(fault("name,start\nn_plus_one,100 ms\n", "windows.csv"),
              HasSubstr(R"(cannot be given in "ms")"));
}

TEST_F(Sheets, ATimeInFramesCountsAtTheTablesOwnRate) {
  const auto stun = [](const SharedTuning& tuning) {
    return tuning->weapons[test::weapon_named("sword")].stun;
  };
  EXPECT_EQ(stun(read("name,stun\nsword,50f\n")), Duration(833'333));
  write_file(dir / "weapons.csv", "name,stun (frames)\nsword,20\n");
  write_file(dir / "z rules.csv", "key,value\ntarget.fps,30\n");
  EXPECT_EQ(stun(tuned_by(dir.path())), Duration(666'667));
}

TEST_F(Sheets, ANewRowIsCalledAsItIsTypedAndSaysIfItCannotBePlayed) {
  const std::string table = "name,stun\nGreat Katana,0.8\n";
  EXPECT_EQ(Tunables(*read(table)).get("weapons.great_katana.title"), Value("Great Katana"s));
  EXPECT_THAT(warnings(table), testing::Contains(HasSubstr("until its `playable` is true")));
  EXPECT_THAT(warnings("name,like\nGreat Katana,sword\n"), IsEmpty());
}

TEST_F(Sheets, AKnownWeaponIsNotTakenForANewSkill) {
  EXPECT_THAT(fault("name,stun (s),startup (s),recovery (s),damage\nsword,1,0.1,0.3,2\n", "w.csv"),
              HasSubstr("could be the table of skills or of weapons"));
}

// Contradictory values serve, as neither the writer nor the layer looks for those.
Value another_value(const Tunable& tunable, const Value& value) {
  switch (tunable.kind) {
    case ValueKind::flag: return !std::get<bool>(value);
    case ValueKind::whole:
    case ValueKind::number: return value == Value(tunable.high) ? tunable.low : tunable.high;
    case ValueKind::choice:
      return value == Value(tunable.choices.back()) ? tunable.choices[0] : tunable.choices.back();
    case ValueKind::dice: return "7d7+7"s;
    case ValueKind::text: break;
  }
  return tunable.key.ends_with(".title") ? "-1,5"s : value;
}

TEST_F(Sheets, EveryValueHasACell) {
  Tunables edited(*shipped_tuning());
  for (const Tunable& tunable : edited.all())
    edited.set(tunable.key, another_value(tunable, edited.get(tunable.key)));
  write_all(edited.draft());
  Tunables again(*shipped_tuning());
  for (const GivenValue& given : layer_from_path(dir.path(), *shipped_tuning()).values)
    again.set(given.key, given.read_as(*again.find(given.key)));
  EXPECT_THAT(differences(again.draft(), edited.draft()), IsEmpty());
}

TEST_F(Sheets, TextStaysTextAndNewEntriesComeBackWhole) {
  const SharedTuning awkward = tuned_by(kept() / "awkward.json");
  write_all(*awkward);
  EXPECT_THAT(file_bytes(dir / "weapons.csv"),
              AllOf(HasSubstr(",'=1+1,"), HasSubstr("\n'007,1.1250,"), HasSubstr(",2d6,"),
                    HasSubstr(",'May 5,"), Not(HasSubstr(",="))));
  EXPECT_THAT(differences(*tuned_by(dir.path()), *awkward), IsEmpty());
}

// These rows are from scripts/test-spreadsheets, which tries all tables with LibreOffice itself.
TEST_F(Sheets, WhatLibreOfficeSavedChangesNothing) {
  const SharedTuning awkward = tuned_by(kept() / "awkward.json");
  for (const char* name : {"english_weapons.csv", "german_weapons.csv"}) {
    EXPECT_THAT(layer_from_path(kept() / name, *awkward).values, IsEmpty()) << name;
    EXPECT_EQ(tuned_by(kept() / name)->weapons.names(), awkward->weapons.names());
  }
}

TEST_F(Sheets, EveryWayOfSavingGivesTheSameResult) {
  const std::vector<std::string> texts{
      "name,stun (s),knockdown_rate (x),ranged\nsword,1.25,0.7,false\n",
      "\xEF\xBB\xBFname;stun (s);knockdown_rate (x);ranged\r\nsword;1,25;0,7;FALSCH\r\n",
      "sep=;\nWeapons, by \"name\";;\n\n;;\nKnockdown Rate;Name;STUN\n;;\n70 %;Sword;1,250\n\n",
      "name\tstun (ms)\tknockdown_rate (%)\rsword\t1250\t70\r",
      "name, stun, knockdown_rate, notes\n# old\n sword , 1250 ms, \"0,7\", \"two\nlines\"\n",
      "name,stun,knockdown_rate,\nmace\nname,stun,knockdown_rate,\nsword,1.25E+00,70.00%,,,",
      utf16_bytes(u"\uFEFFname\tstun\tknockdown_rate\nsword\t1.25\u00A0\t.7\n", false),
      "key,unit,value\nweapons.sword.stun,ms,1250\nweapons.sword.knockdown_rate,x,70%\n"};
  for (const std::string& text : texts) {
    EXPECT_THAT(changes(text), ElementsAre(Assignment{"weapons.sword.stun", 1.25},
                                           Assignment{"weapons.sword.knockdown_rate", 0.7}))
        << text;
  }
}

TEST_F(Sheets, ThousandsAreToldFromDecimalsOrRefused) {
  const auto hp = [this](const std::string& text) {
    return changes(text, "units.csv").at(0).value;
  };
  EXPECT_EQ(hp("name,hp,speed\nhero,\"1,200\",3.2\n"), Value(1200.0));
  EXPECT_EQ(hp("name;hp;speed\nhero;1.200;3,2\n"), Value(1200.0));
  EXPECT_EQ(hp("name;hp\nhero;12 000,00\n"), Value(12000.0));
  EXPECT_THAT(fault("name,hp\nhero,\"1,200\"\n", "units.csv"), HasSubstr("could mean 1.2 or 1200"));
  EXPECT_THAT(fault("name,hp\nhero,01.05.26\n", "units.csv"), HasSubstr("is not a number"));
  EXPECT_THAT(fault("name,dodge\nhero,70%\n", "units.csv"), HasSubstr("a plain number, in points"));
}

TEST_F(Sheets, ARenamedFileIsKnownByItsNameOrElseByItsColumnsAndRows) {
  for (const char* name : {"weapons (1).csv", "Book - Weapons.CSV", "Sheet1.csv"})
    EXPECT_EQ(changes("name,stun (s)\nsword,2\n", name).at(0).key, "weapons.sword.stun");
  EXPECT_EQ(changes("name,stun (s)\nsmash,2\n", "Sheet1.csv").at(0).key, "skills.smash.stun");
  EXPECT_THAT(fault("name,stun (s)\nnew,2\n", "Sheet1.csv"), HasSubstr("in the file's name"));
  EXPECT_THAT(fault("player,press_ms\na,1\n", "presses.csv"), HasSubstr("is no table of content"));
  EXPECT_THAT(fault("PK\3\4\0\0binary"s, "book.xlsx"), HasSubstr("as CSV"));
}

TEST_F(Sheets, ABlankCellEmptiesOnlyAFieldThatIsUsuallyEmpty) {
  EXPECT_THAT(changes("name,stun,title,windows.timed_guard.start\nsword,,,\nbow,1\n"),
              ElementsAre(Assignment{"weapons.sword.windows.timed_guard.start", unset_value()}));
}

TEST_F(Sheets, ANewRowIsANewEntryThatOtherTablesMayName) {
  write_file(dir / "units.csv", "name,weapon\nhero,great katana\n");
  write_file(dir / "windows.csv", "name,like\nparry,timed_guard\n");
  write_file(dir / "weapons.csv",
             "name,like,stun,reach,windows.parry.end,windows.timed_guard.start\n"
             "Great Katana,sword,0.8,,-0.05,(none)\nstick,,,,,\n");
  const Tunables tunables(*tuned_by(dir.path()));
  EXPECT_EQ(tunables.get("units.hero.weapon"), Value("great_katana"s));
  EXPECT_EQ(tunables.get("weapons.great_katana.stun"), Value(0.8));
  EXPECT_EQ(tunables.get("weapons.great_katana.reach"), Value(1.6));
  EXPECT_EQ(tunables.get("weapons.great_katana.windows.parry.end"), Value(-0.05));
  EXPECT_EQ(tunables.get("weapons.great_katana.windows.timed_guard.start"), unset_value());
  EXPECT_EQ(tunables.get("weapons.stick.dice"), Value("1d6"s));
}

TEST_F(Sheets, ABadCellIsNamedByFileRowAndColumn) {
  const std::vector<std::array<std::string, 2>> cases{
      {"Title\n\nname,stun (s)\n\nsword,slow\n", "row 5, column B \"stun (s)\""},
      {"name,title,hits\nmace,\"a\nb\",3\nsword,S,99\n", "row 3, column C \"hits\""},
      {"kind,name\nswrod,sword\n", "row 2, column A \"kind\""},
      {"name,ranged\nsword,maybe\n", "row 2, column B \"ranged\""},
      {"name,dice\nsword,2x6\n", "row 2, column B \"dice\""},
      {"name,stun (m)\nsword,1\n", "row 2, column B \"stun (m)\""},
      {"name,like\nkatana,swrod\n", "row 2, column B \"like\""},
      {"name,stun\nsword,1\nSword,2\n", R"(row 3, column A "name": "sword" is already in row 2)"},
      {"name,stun\népée,1\n", "row 2, column A \"name\": a name may hold only"},
      {"name,stun,hits\n,1,2\n", "row 2, column A \"name\": this row has values but no name"},
      {"name,stun\nsword,1,5\n", "row 2, column C: this row has more cells"},
      {"name,stunn\nsword,1\n", "row 1, column B \"stunn\": unknown column"},
      {"name,stun,Stun (s)\nsword,1,1\n", "row 1, column C \"Stun (s)\": column B has"},
      {"name,title\nsword,5\" blade\nmace,6\" head\n", "row 2: a quote is not closed"}};
  for (const auto& [text, words] : cases)
    EXPECT_THAT(fault(text), HasSubstr("weapons.csv: " + words));
  EXPECT_THAT(fault("name,stun,hits\nsword,x,y\n"), AllOf(HasSubstr("\"x\""), HasSubstr("\"y\"")));
}

TEST_F(Sheets, AContradictionIsBlamedOnTheCellThatChangedOrIsMissing) {
  EXPECT_THAT(fault("name,start,end\nn_plus_one,0.99,0.95\n", "windows.csv"),
              HasSubstr("row 2, column B \"start\""));
  EXPECT_THAT(fault("name,anchor,press,end\nnew,,guard,1\n", "windows.csv"),
              HasSubstr("row 2, column B \"anchor\""));
  write_file(dir / "weapons.csv", "name,stun\nsword,1\n");
  write_file(dir / "weapons (1).csv", "name,stun\nsword,2\n");
  std::filesystem::remove(dir / "windows.csv");
  EXPECT_THAT(refusal([&] { tuned_by(dir.path()); }),
              AllOf(HasSubstr("weapons.csv: row 2"), HasSubstr("weapons (1).csv: row 2")));
}

TEST_F(Sheets, ColumnsAndHeadingsOfOnesOwnAreToldOfUnlessMarked) {
  EXPECT_THAT(
      warnings("name,DPS,stun\nBlades\nsword,9,1\nTotal,9,1\n"),
      ElementsAre(HasSubstr("a heading"), HasSubstr("a total"), HasSubstr("column B \"DPS\"")));
  EXPECT_THAT(warnings("name,# DPS,stun\n# Blades\nsword,9,1\n"), IsEmpty());
}

TEST_F(Sheets, TooManyCellsOrEntriesAreRefused) {
  EXPECT_THAT(fault("name,stun\nsword" + std::string(1'000'000, ',')), HasSubstr("limit"));
  std::string rows = "name,stun\n";
  for (int row = 0; row < 1000; ++row) rows += "w" + std::to_string(row) + ",1\n";
  EXPECT_THAT(fault(rows), AllOf(HasSubstr("column A"), HasSubstr("more than 1000 entries")));
}

TEST_F(Sheets, AnExportKeepsATableThatWasEdited) {
  write_all(*shipped_tuning());
  write_file(dir / "units.csv", "my work");
  EXPECT_THAT(write_keeping_earlier(dir.path(), sheets_of(*shipped_tuning())),
              ElementsAre(dir / "units.bak"));
  EXPECT_EQ(file_bytes(dir / "units.bak"), "my work");
}

TEST(TuningDiff, NamesChangedValuesAndEntriesThatOneSideLacks) {
  const auto found =
      diff_tunings(*test::shipped_with({{"weapons.whip.stun", 0.5}}),
                   *test::shipped_with({{"n_plus_one.start", 0.6}, {"effects.luck.gold", 2.0}}));
  EXPECT_EQ(diff_summary(found), "1 changed value; new: effects.luck; gone: weapons.whip");
  EXPECT_EQ(table_csv(diff_table(found)),
            "key,change,a,b,unit\nn_plus_one.start,changed,0.7,0.6,share\n"
            "effects.luck.gold,added,,2,x\neffects.luck.title,added,,luck,\n"
            "weapons.whip.stun,removed,0.5,,s\nweapons.whip.title,removed,whip,,\n");
}

}  // namespace
}  // namespace plusone::io
