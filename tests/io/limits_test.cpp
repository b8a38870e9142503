// The limits that docs/formats.md states: each is read, and one more is refused.
#include <fmt/format.h>

#include <functional>

#include "analysis/report/check_file.hpp"
#include "io/tuning/presets.hpp"
#include "os/input_file.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

class Limits : public testing::Test {
 protected:
  std::string outcome_of(const std::string& text) const {
    return refusal(
        [&] { analysis::check_file(write_file(dir / "a.json", text), *shipped_tuning()); });
  }

  void expect_limit(std::int64_t limit, const std::function<std::string(std::int64_t)>& text_with,
                    const std::string& complaint) const {
    EXPECT_EQ(outcome_of(text_with(limit)), "(accepted)");
    EXPECT_THAT(outcome_of(text_with(limit + 1)), HasSubstr(complaint));
  }

  // The pattern has an @ for the number.
  static std::string with_number(std::string pattern, std::int64_t number) {
    return pattern.replace(pattern.find('@'), 1, std::to_string(number));
  }

  void expect_highest(std::int64_t limit, const std::string& pattern) const {
    SCOPED_TRACE(pattern.substr(0, 200));
    expect_limit(
        limit, [&](std::int64_t number) { return with_number(pattern, number); },
        std::to_string(limit));
  }

  static std::string list_of(std::int64_t count, const std::string& pattern) {
    std::string list;
    for (std::int64_t index = 0; index < count; ++index) {
      list +=
          (pattern.find('@') == std::string::npos ? pattern : with_number(pattern, index)) + ',';
    }
    return list;
  }

  const ScratchDir dir;
};

TEST_F(Limits, OfTheTablesOfContentLeaveRoomInARecording) {
  Tunables full(*shipped_tuning());
  for_each_table(*shipped_tuning(), [&](std::string_view name, const auto& table) {
    const std::size_t most = name == "skills" ? 200 : name == "windows" ? 32 : 1000;
    std::vector<std::string> keys;
    for (std::size_t index = table.entries.size(); index < most; ++index) {
      keys.push_back(fmt::format("{}.new{}.title", name, index));
    }
    full.add_entries(keys);
    const std::array one_more{fmt::format("{}.last.title", name)};
    EXPECT_THAT([&] { full.add_entries(one_more); },
                testing::ThrowsMessage<TuningError>(HasSubstr(std::to_string(most))));
  });
  EXPECT_LE(full.all().size(), 400'000U);
}

TEST_F(Limits, OfATuning) {
  const auto flattening = [](const std::string& members) {
    const auto document = std::make_shared<const Document>(Source{"a.json", '{' + members + '}'});
    return refusal([&] { layer_from(document, document->root()); });
  };
  EXPECT_EQ(flattening(list_of(400'000, R"("k@":0)")), "(accepted)");
  EXPECT_THAT(flattening(list_of(400'001, R"("k@":0)")), HasSubstr("limit of 400000"));
  EXPECT_EQ(flattening(fmt::format(R"("{:k<256}":0)", "")), "(accepted)");
  EXPECT_THAT(flattening(fmt::format(R"("{:k<257}":0)", "")), HasSubstr("limit of 256"));
  expect_highest(100, R"({"weapons.sword.dice": "@d6"})");
  expect_highest(1000, R"({"weapons.sword.dice": "1d@"})");
  expect_highest(1000, R"({"weapons.sword.dice": "1d6+@"})");
}

TEST_F(Limits, OfAnyText) {
  const auto parsing = [](const std::string& text) {
    return refusal([&] { const Document document(Source{"a.json", text}); });
  };
  EXPECT_EQ(parsing(std::string(64, '[') + std::string(64, ']')), "(accepted)");
  EXPECT_THAT(parsing(std::string(65, '[') + std::string(65, ']')), HasSubstr("limit of 64"));
  std::string items = "[";
  while (items.size() < 2 * 2'000'000 - 1) items += "0,";
  EXPECT_EQ(parsing(items + ']'), "(accepted)");
  EXPECT_THAT(parsing(items + "0]"), HasSubstr("limit of 2000000"));
  EXPECT_EQ(os::read_text(write_file(dir / "big", std::string(16 << 20, ' '))).size(), 16U << 20U);
}

TEST_F(Limits, OfAScenario) {
  expect_limit(
      1000, [](std::int64_t count) { return R"({"enemies": [)" + list_of(count - 1, "{}") + "]}"; },
      "at most 1000 fighters");
  expect_highest(360'000, R"({"seconds": @})");
  expect_highest(360'000, R"({"steps": [{"press": "attack", "at": @}]})");
  expect_highest(100'000, R"({"steps": [{"press": "attack", "force": {"damage": @}}]})");
  expect_highest(100, R"({"steps": [{"press": "attack", "force": {"wound_roll": @}}]})");
  expect_highest(1000, R"({"adventure": {"route": "pine_vale", "first_wave": @}})");
  expect_highest(10, R"({"seed": 1, "bot": {"spread": @}})");
  expect_highest(1000, R"({"player": {"level": @}})");
  expect_highest(1000, R"({"player": {"damage_bonus": @}})");
  expect_highest(1000, R"({"player": {"weapon_bonus": @}})");
  expect_highest(1000, R"({"player": {"position": [-@, 0]}})");
  expect_highest(100'000, R"({"allies": [{"aid": {"heal": @}}]})");
}

TEST_F(Limits, OfARecording) {
  const std::string whole = file_bytes(test::source_dir() / "tests/recordings/version_1.jsonl");
  const auto expect_of_line = [&](std::int64_t limit, const std::string& line) {
    const std::string header = whole.substr(0, whole.find('\n') + 1);
    expect_limit(
        limit, [&](std::int64_t number) { return header + with_number(line, number); },
        "out of range");
  };
  expect_of_line(3'600'000'000'000, R"({"t_us": @, "input": "save"})");
  expect_of_line(1000, R"({"t_us": 0, "input": "speed", "speed": @})");
  expect_of_line(350'000, R"({"t_us": 0, "input": "lag", "lag": {"display_us": @}})");
  expect_of_line(150'000, R"({"t_us": 0, "input": "lag", "lag": {"display_us": -@}})");
  expect_of_line(1'000'000'000,
                 R"({"t_us": 0, "event": "combo_ended", "by": "player", "hits": @})");
}

TEST_F(Limits, OfASave) {
  const std::string whole = file_bytes(test::source_dir() / "tests/saves/version_1.json");
  const auto with_camp = [&](const std::string& camp) {
    return fmt::format(R"({{"camp": {{{}}},{})", camp, whole.substr(1));
  };
  expect_highest(1'000'000'000'000'000, std::string(whole).replace(whole.find("1285"), 4, "@"));
  expect_highest(1'000'000'000'000'000, with_camp(R"("stock": {"wood": @})"));
  expect_highest(1'000'000, with_camp(R"("gnomes": [{"name": "Pip", "cooldown_minutes": @}])"));
  expect_limit(
      24,
      [&](std::int64_t count) {
        return with_camp(R"("gnomes": [)" + list_of(count, R"({"name": "G@"})") + ']');
      },
      "at most 24 gnomes");
  expect_limit(
      20,
      [&](std::int64_t length) {
        return with_camp(fmt::format(R"("gnomes": [{{"name": "{:g<{}}"}}])", "", length));
      },
      "20 characters");
}

TEST_F(Limits, OfLessonsAndDrills) {
  const std::string lesson = R"({"format": "plusone-lesson", "title": "a", "instruction": "b", )";
  const std::string drill = R"({"format": "plusone-drill", "title": "a", "instruction": "b", )";
  const std::string medals = R"("medals": {"bronze": 1, "silver": 2, "gold": 3}})";
  expect_highest(10, lesson + R"("count": @})");
  expect_highest(1000, lesson + R"("patience": @})");
  expect_limit(
      100,
      [&](std::int64_t count) { return lesson + R"("stages": [)" + list_of(count, "{}") + "]}"; },
      "1 to 100 stages");
  expect_highest(10, drill + R"("lives": @, )" + medals);
  expect_highest(1000, drill + R"("tries": @, )" + medals);
  expect_highest(3600, drill + R"("seconds": @, )" + medals);
  expect_highest(1'000'000,
                 drill + R"("lives": 1, "medals": {"bronze": 1, "silver": 2, "gold": @}})");
}

TEST_F(Limits, OfAPresetsName) {
  const auto saving = [&](std::size_t length) {
    return refusal([&] {
      Presets(dir.path()).save(std::string(length, 'p'), *shipped_tuning(), *shipped_tuning());
    });
  };
  EXPECT_EQ(saving(200), "(accepted)");
  EXPECT_THAT(saving(201), HasSubstr("too long"));
}

}  // namespace
}  // namespace plusone::io
