#include "base/words.hpp"

#include <gtest/gtest.h>

namespace plusone {
namespace {

TEST(Words, ACountTakesItsPlural) {
  EXPECT_EQ(counted(1, "wave"), "1 wave");
  EXPECT_EQ(counted(0, "wave"), "0 waves");
  EXPECT_EQ(counted(std::size_t{2}, "press"), "2 presses");
}

TEST(Words, CharactersAreCountedWhole) {
  EXPECT_EQ(character_count(""), 0U);
  EXPECT_EQ(character_count("Épée 剣"), 6U);
  EXPECT_EQ(character_count("caf\xE9"), 4U);
}

TEST(Words, ALineLosesItsControlCharactersAndKeepsItsAccents) {
  EXPECT_EQ(one_line("é\tp\x1B[2J\x7Fz\n"), "é p [2J z ");
}

TEST(Words, AChangeOfCaseLeavesOtherLettersWhole) {
  EXPECT_EQ(upper_case("Zoë's 2nd"), "ZOë'S 2ND");
  EXPECT_EQ(lower_case("ÉPÉE"), "ÉpÉe");
  EXPECT_EQ(capitalised(spaced("no_stamina")), "No stamina");
  EXPECT_EQ(capitalised(""), "");
}

}  // namespace
}  // namespace plusone
