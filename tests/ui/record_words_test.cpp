#include <gmock/gmock.h>

#include "ui/screens/adventure/record_view.hpp"

namespace plusone::ui {
namespace {

TEST(RecordWords, NameABiasOnlyWhenTheTriesShowOne) {
  // Means of 20 ms, with a spread of about 50 ms.
  EXPECT_EQ(bias_text({.measured = 10, .error_ms = 200, .squared_error_ms = 29'000}),
            "No clear bias");
  EXPECT_EQ(bias_text({.measured = 100, .error_ms = -2000, .squared_error_ms = 290'000}),
            "20 ms early on average");
  EXPECT_EQ(bias_text({}), "No clear bias");
}

TEST(RecordWords, OwnUpToRunsThatAreMissingAndToSlowMotion) {
  Progress progress{.runs = 14};
  progress.timing = {.windows = {{"n_plus_one", {.tries = 9, .slowed = 5}}}, .runs = 2};
  EXPECT_THAT(coverage_text(progress),
              testing::AllOf(testing::HasSubstr("lacks 12 runs"), testing::HasSubstr("helped 5")));
}

}  // namespace
}  // namespace plusone::ui
