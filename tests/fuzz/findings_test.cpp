// Checks each fuzz target, and replays any finding that is kept in findings/READER/: in `refused`
// if it must be refused, and in `accepted` if it must be used without harm.
#include <gmock/gmock.h>

#include "fuzz/readers/readers.hpp"
#include "os/files.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::fuzz {
namespace {

class FuzzedReader : public testing::TestWithParam<std::size_t> {
 protected:
  static const Reader& reader() { return readers()[GetParam()]; }

  static std::vector<std::filesystem::path> findings(std::string_view outcome) {
    return os::files_in(test::source_dir() / "tests/fuzz/findings" / reader().name / outcome,
                        ".json");
  }
};

// A fuzzer whose seeds are refused would test no more than the parser.
TEST_P(FuzzedReader, AcceptsItsSeedsRefusesNonsenseAndCopesWithAnyFinding) {
  const Texts seeds = reader().seeds();
  ASSERT_FALSE(seeds.empty());
  for (const std::string& seed : seeds) EXPECT_EQ(feed(reader(), seed), "") << seed.substr(0, 300);
  EXPECT_NE(feed(reader(), "[1, 2]\n"), "");

  for (const auto& file : findings("accepted")) {
    SCOPED_TRACE(file);
    EXPECT_EQ(feed(reader(), test::file_bytes(file)), "");
  }
  for (const auto& file : findings("refused")) {
    SCOPED_TRACE(file);
    EXPECT_NE(feed(reader(), test::file_bytes(file)), "");
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzedReader, testing::Range(std::size_t{0}, readers().size()),
                         [](const auto& each) { return std::string(readers()[each.param].name); });

}  // namespace
}  // namespace plusone::fuzz
