// What the shipped rules and content do. These pins are renewed when the balance changes on
// purpose.
#include <gmock/gmock.h>

#include <cstdlib>

#include "io/save/save.hpp"
#include "pinned/pins.hpp"
#include "support/campaigner.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using io::Json;

constexpr std::string_view kHowToRenew =
    "\nIf the balance was changed on purpose, see tests/pinned/README.md.";

bool renewing() {
  return std::getenv("PLUSONE_RENEW_PINS") != nullptr;
}

class PinnedBalance : public testing::TestWithParam<std::string> {};

TEST_P(PinnedBalance, Holds) {
  Pin pin("balance/" + GetParam() + ".jsonl");
  const std::optional<std::string> difference = pin.difference();
  if (!difference) return;
  if (renewing()) pin.renew();
  FAIL() << *difference << kHowToRenew;
}

INSTANTIATE_TEST_SUITE_P(, PinnedBalance, testing::ValuesIn(pinned_names("balance")),
                         [](const auto& pin) { return pin.param; });

// No recording holds spoils or the camp's work, so a bot's save after the last boss pins those.
TEST(PinnedCampaign, Holds) {
  const Career career = play_campaign(shipped_tuning(), 1);
  const ScratchDir dir;
  io::SaveFile(dir / "save.json").update([&](Progress& fresh) { fresh = career.progress; });
  const std::string save = file_bytes(dir / "save.json");
  const std::filesystem::path pin = pinned_dir() / "balance/campaign.json";
  const auto difference = first_difference(Json::parse(file_bytes(pin)), Json::parse(save));
  if (!difference) return;
  if (renewing()) write_file(pin, save);
  FAIL() << *difference << kHowToRenew;
}

TEST(PinComparison, NamesTheFirstDifferenceAndAllowsNewMembers) {
  const auto against = [](const char* actual) {
    return first_difference(Json::parse(R"({"a": [1, {"b": 0.5}], "c": "x"})"), Json::parse(actual))
        .value_or("none");
  };
  EXPECT_EQ(against(R"({"new": 1, "c": "x", "a": [1, {"b": 0.5, "more": 2}]})"), "none");
  EXPECT_EQ(against(R"({"a": [1, {"b": 0.500001}], "c": "y"})"),
            "/a/1/b: pinned 0.5, now 0.500001");
  EXPECT_EQ(against(R"({"a": [2, {"b": 0.5}], "c": "x"})"), "/a/0: pinned 1, now 2");
  EXPECT_EQ(against(R"({"a": [1], "c": "x"})"), R"(/a: pinned [1,{"b":0.5}], now [1])");
  EXPECT_EQ(against(R"({"a": [1, {"b": 0.5}]})"), "/c: is missing now");
}

}  // namespace
}  // namespace plusone::test
