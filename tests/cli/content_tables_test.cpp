// `plusone content` with tables, as a designer's script would use it.
#include "support/file_helpers.hpp"

namespace plusone::cli {
namespace {

using test::run_plusone;

class ContentTables : public testing::Test {
 protected:
  test::Finished import_table(const std::string& text) const {
    return run_plusone({"content", "import", write_file(dir / "weapons.csv", text), "--out", out});
  }
  io::Json imported() const { return io::Json::parse(file_bytes(out)); }

  const ScratchDir dir;
  const std::string tables = dir / "tables";
  const std::string out = dir / "out.json";
};

TEST_F(ContentTables, AnImportHoldsOnlyWhatHasChanged) {
  ASSERT_EQ(run_plusone({"content", "export", "--csv", tables}).status, 0);
  ASSERT_EQ(run_plusone({"content", "import", tables, "--out", out}).status, 0);
  EXPECT_EQ(imported(), io::Json::parse(R"({"format": "plusone-content"})"));
  EXPECT_THAT(run_plusone({"check", tables}).out, HasSubstr("ok"));

  ASSERT_EQ(import_table("name,like,stun (s)\nsword,,1\nkatana,sword,0.8\n").status, 0);
  EXPECT_EQ(imported(), io::Json::parse(R"({"format": "plusone-content",
                                  "weapons": {"katana": {"like": "sword", "stun": 0.8}}})"));
  EXPECT_EQ(run_plusone({"content", "diff", dir / "weapons.csv", out}).out, "No differences\n");
}

TEST_F(ContentTables, AnImportKeepsTheSchemaThatItsFileNames) {
  write_file(out, R"({"$schema": "schemas/content.schema.json"})");
  ASSERT_EQ(import_table("name,stun (s)\nsword,1.5\n").status, 0);
  EXPECT_EQ(imported()["$schema"], "schemas/content.schema.json");
}

TEST_F(ContentTables, AnImportKeepsAFileWhoseValuesItWouldLose) {
  const std::filesystem::path copy = std::filesystem::path(out).replace_extension(".bak");
  write_file(out, R"({"weapons.sword.stun": 2})");
  ASSERT_EQ(import_table("name,stun (s)\nsword,1.5\n").status, 0);
  EXPECT_FALSE(exists(copy));
  write_file(out, R"({"stun.immunity": 2})");
  ASSERT_EQ(import_table("name,stun (s)\nsword,1.5\n").status, 0);
  EXPECT_EQ(file_bytes(copy), R"({"stun.immunity": 2})");
}

TEST_F(ContentTables, ADiffTakesTablesAndJsonAlike) {
  run_plusone({"content", "export", "--csv", tables, "--set", "stun.immunity=1"});
  write_file(out, R"({"stun.immunity": 2})");
  EXPECT_EQ(io::Json::parse(run_plusone({"content", "diff", tables, out, "--json"}).out),
            io::Json::parse(
                R"([{"key": "stun.immunity", "change": "changed", "a": 1, "b": 2, "unit": "s"}])"));
}

TEST_F(ContentTables, TheFlatTableOfAllKeysCanBeReadBack) {
  const std::string flat = run_plusone({"tables", "tuning", "--csv", "--set", "cue.red=0.3"}).out;
  ASSERT_EQ(import_table(flat).status, 0);
  EXPECT_EQ(imported(), io::Json::parse(R"({"format": "plusone-content", "cue.red": 0.3})"));
}

TEST_F(ContentTables, ABadCellOrAnotherKindOfFileLosesNothing) {
  const test::Finished bad = import_table("name,stun (s)\nmace,1\nsword,soon\n");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("weapons.csv: row 3, column B \"stun (s)\""));
  EXPECT_FALSE(std::filesystem::exists(out));
  for (const char* held : {"name,stun\n", R"({"seconds": 3})", "// mine\n{}"}) {
    write_file(out, held);
    EXPECT_EQ(import_table("name,stun (s)\nmace,1\n").status, 2);
    EXPECT_EQ(file_bytes(out), held);
  }
}

}  // namespace
}  // namespace plusone::cli
