#include "io/json/document.hpp"

#include <fmt/format.h>

#include <random>

#include "base/version.hpp"
#include "io/json/line_reader.hpp"
#include "io/table/table.hpp"
#include "os/files.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

namespace fs = std::filesystem;

Json read_bytes(std::string_view bytes) {
  const ScratchDir dir;
  const Document document(write_file(dir / "a.json", bytes));
  return document.root().to_json();
}

std::string syntax_refusal(const std::string& text) {
  return refusal([&] { const Document document(Source{"a.json", text}); });
}

std::string value_refusal(const std::string& value, const auto& getter) {
  const Document document(Source{"a.json", "{\n  \"list\": [0, {\"Key\": " + value + "}]}"});
  return refusal([&] { getter(document.root().at("list").elements()[1].at("key")); });
}

TEST(Document, ReadsFilesAsPeopleSaveThem) {
  const Json wanted = Json::parse(R"({"name": "é // # ,] /*", "list": [1, 2.5]})");
  for (const char* text : {
           "\xEF\xBB\xBF{\"name\": \"é // # ,] /*\", \"list\": [1, 2.5]}",
           "{\r\n\"name\": \"é // # ,] /*\",\r\n\"list\": [1, 2.5]\r\n}\r\n",
           "// top\r{\"name\": \"é // # ,] /*\", /* \"x\": [ */ \"list\": [1, 2.5]} # end",
           "{\"name\": \"é // # ,] /*\", \"list\": [1, 2.5, ], // last\n}",
           "{\"NAME\":\u00A0\"é // # ,] /*\", \"List\": [1, 25e-1]}",
           "{\"name\": \"\xE9 // # ,] /*\", \"list\": [1, 2.5]}",
       }) {
    EXPECT_EQ(read_bytes(text), wanted) << text;
  }
}

TEST(Document, ReadsUtf16InBothOrdersWithAndWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    for (const std::u16string mark : {u"", u"\uFEFF"}) {
      EXPECT_EQ(read_bytes(utf16_bytes(mark + u"{\"a\": \"é€🗡\"}\r\n", big_endian))["a"],
                "é€🗡");
    }
  }
}

TEST(Document, NamesTheLineColumnKeyAndCauseOfASyntaxError) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\"a\": {\n\"b\": 0,6}}", "a.json:2:8: a.b: has a decimal comma"},
      {"{\"a\": 1,\n \"A\": 2}", "a.json:2:2: a: duplicate key; it is first given on line 1"},
      {"{\"a\": 1e999}", "a.json:1:7: a: the number 1e999 is too large"},
      {"{\"a\": 1\r\n \"b\": 2}",
       "a.json:2:2: not valid JSON: unexpected string literal; expected '}' or a comma"},
      {"{'a': 1}", "a.json:1:2: not valid JSON: text and keys need straight double quotes"},
      {"{\"a\": NaN}", "a.json:1:7: a: not valid JSON: cannot read `NaN}`"},
      {"{\"a\": .5}", "a digit before its point"},
      {"{\"a\": [1, 2", "the text ends too soon"},
      {"{\"a\": 1} /* open", "a.json:1:10: this comment is never closed"},
      {"{\"a\": 1} {}", "expected end of input"},
      {"[1,,]", "not valid JSON"},
      {"{,}", "not valid JSON"},
      {std::string("{}\0{", 4), "zero byte"},
      {" \n", "a.json: is empty"},
      {"// nothing", "a.json: holds only comments"},
      {std::string(100'000, '['), "a.json:1:65: nesting is deeper than the limit of 64"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(syntax_refusal(text), HasSubstr(message));
}

TEST(Document, KnowsWhereEachKeyAndValueStarts) {
  const Document document(
      Source{"a.json", "{\"é\":[1,-2.5,[3],{} , /* 9 */ true,\"x\",4,],\n  \"b\" : null}"});
  std::vector<std::size_t> columns;
  for (const Field& value : document.root().at("é").elements()) {
    columns.push_back(value.place().column);
  }
  EXPECT_THAT(columns, ElementsAre(7, 9, 14, 18, 31, 36, 40));
  EXPECT_EQ(document.root().at("b").place().line, 2U);
  EXPECT_EQ(document.root().at("b").key_place().column, 3U);
  EXPECT_EQ(document.root().at("b").place().column, 9U);
}

TEST(Document, RefusesValuesThatDoNotSuit) {
  const auto number = [](const Field& field) { field.number(0, 1); };
  const auto whole = [](const Field& field) { field.integer(-5, 5); };
  const auto seed = [](const Field& field) { field.unsigned_integer(); };
  EXPECT_EQ(value_refusal("true", number), "a.json:2:23: list[1].key: expected a number, not true");
  EXPECT_THAT(value_refusal("\"0,6\"", number), HasSubstr("decimal comma"));
  EXPECT_THAT(value_refusal("\"1,000.5\"", number), HasSubstr("no separator of thousands"));
  EXPECT_THAT(value_refusal("\"60%\"", number), HasSubstr("70% as 0.7"));
  for (const char* text : {R"("")", R"("nan")", R"("inf")", R"("0x1")", R"("0.5 s")", "null"}) {
    EXPECT_THAT(value_refusal(text, number), HasSubstr("expected a number")) << text;
  }
  EXPECT_THAT(value_refusal("\"1.5\"", number), HasSubstr("out of range"));
  EXPECT_THAT(value_refusal("\"2.5\"", whole), HasSubstr("expected a whole number"));
  EXPECT_THAT(value_refusal("\"2\"", [](const Field& field) { field.boolean(); }),
              HasSubstr("expected true or false"));
  EXPECT_THAT(value_refusal("1.5", number),
              HasSubstr("1.5 is out of range; it must be from 0 to 1"));
  EXPECT_THAT(value_refusal("2.5", whole), HasSubstr("expected a whole number"));
  EXPECT_THAT(value_refusal("4294967297", whole), HasSubstr("out of range"));
  EXPECT_THAT(value_refusal("1e300", whole), HasSubstr("out of range"));
  EXPECT_EQ(value_refusal("3.0", whole), "(accepted)");
  EXPECT_EQ(value_refusal("18446744073709551615", seed), "(accepted)");
  EXPECT_THAT(value_refusal("18446744073709551616", seed), HasSubstr("a whole number from 0"));
  EXPECT_THAT(value_refusal("-1", seed), HasSubstr("a whole number from 0"));
}

TEST(Document, ReadsNumbersAndSwitchesAsSpreadsheetsWriteThem) {
  const Document document(
      Source{"a.json",
             R"(["0.6", " 6E-01 ", "010", "18446744073709551615", "TRUE", "false", "1", "no"])"});
  const std::vector<Field> cells = document.root().elements();
  EXPECT_EQ(cells[0].number(), 0.6);
  EXPECT_EQ(cells[1].number(0, 1), 0.6);
  EXPECT_EQ(cells[2].integer(0, 99), 10);
  EXPECT_EQ(cells[3].unsigned_integer(), 18446744073709551615U);
  EXPECT_TRUE(cells[4].boolean());
  EXPECT_FALSE(cells[5].boolean());
  EXPECT_TRUE(cells[6].boolean());
  EXPECT_FALSE(cells[7].boolean());
}

TEST(Document, AnyDamageGivesAnErrorOrAValue) {
  const std::string sound = R"(/* c */ {"a": [1, -2.5e3, {"b": "x\"\u00e9"}], "c": null, } // d)";
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = sound;
    text[random() % text.size()] = static_cast<char>(random());
    text.erase(random() % text.size(), random() % 3);
    const std::string message = syntax_refusal(text);
    if (message == "(accepted)") continue;
    ++refused;
    ASSERT_THAT(message, testing::StartsWith("a.json:")) << text;
  }
  EXPECT_GT(refused, 1000);
}

TEST(Files, NamesWhyAFileCannotBeRead) {
  const ScratchDir dir;
  EXPECT_THAT(refusal([&] { os::read_text(dir.path()); }), HasSubstr("is a directory"));
  EXPECT_THAT(refusal([&] { os::read_text(dir / "gone.json"); }),
              HasSubstr("gone.json: cannot be read"));
  fs::resize_file(write_file(dir / "huge.json", "{}"), os::kMaxFileBytes + 1);
  EXPECT_THAT(refusal([&] { os::read_text(dir / "huge.json"); }), HasSubstr("limit of 16 MiB"));
}

TEST(Files, AtomicWritingReplacesTheFileAndLeavesNoDraft) {
  const ScratchDir dir;
  const fs::path file = dir / "new" / "a.json";
  os::write_atomically(file, "one");
  fs::create_hard_link(file, dir / "old.json");
  os::write_atomically(file, "two");

  EXPECT_EQ(file_bytes(file), "two");
  EXPECT_EQ(file_bytes(dir / "old.json"), "one") << "the old file must be replaced, not rewritten";
  EXPECT_EQ(std::distance(fs::directory_iterator(dir / "new"), fs::directory_iterator()), 1);
  EXPECT_THAT(refusal([&] { os::write_atomically(file / "b.json", ""); }),
              HasSubstr("cannot be made"));
}

TEST(Files, LinesEndInAnyWayHoweverLongTheFirstIs) {
  const ScratchDir dir;
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    for (const std::size_t length : {1U, 65'535U, 65'536U, 200'000U}) {
      LineReader lines(write_file(dir / "a", std::string(length, 'a') + end + 'b'));
      EXPECT_EQ(lines.next().value().text.size(), length + end.size());
      EXPECT_EQ(lines.next().value_or(Source{}).text, "b") << length;
    }
  }
}

TEST(Files, AClaimedNameIsNeverOneThatExists) {
  const ScratchDir dir;
  write_file(dir / "a.txt", "kept");
  EXPECT_EQ(os::claim_new_file(dir / "a.txt"), dir / "a-2.txt");
  EXPECT_EQ(os::claim_new_file(dir / "a.txt"), dir / "a-3.txt");
  EXPECT_EQ(file_bytes(dir / "a.txt"), "kept");
}

TEST(Tables, TextStaysTextInASpreadsheet) {
  const Table table{{"name", "value"},
                    {{"=1+1", -2.5}, {" @x", nullptr}, {"say \"a,b\"\n", true}, {"-3", 0.1 + 0.2}}};
  EXPECT_EQ(table_csv(table),
            "name,value\n'=1+1,-2.5\n' @x,\n\"say \"\"a,b\"\"\n\",true\n'-3,0.3\n");
}

TEST(Tables, AlignsColumnsAndNamesJsonMembers) {
  const Table table{{"name", "n"}, {{"épée", 5}, {"a", 100}}};
  EXPECT_EQ(table_text(table), "name    n\népée    5\na     100\n");
  EXPECT_EQ(table_json(table).dump(), R"([{"name":"épée","n":5},{"name":"a","n":100}])");
}

TEST(Version, IsTheOneInCMakeLists) {
  EXPECT_THAT(file_bytes(test::source_dir() / "CMakeLists.txt"),
              HasSubstr(fmt::format("Plusone VERSION {} ", kProgramVersion)));
}

}  // namespace
}  // namespace plusone::io
