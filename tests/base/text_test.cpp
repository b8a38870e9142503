#include "base/text.hpp"

#include "support/file_helpers.hpp"

namespace plusone {
namespace {

TEST(Text, WhatIsNoCharacterInUtf16IsReplacedAndTheRestIsKept) {
  const std::u16string halves{u'a', 0xD83D, u'b', 0xDDE1, 0xD83D, 0xD83D, 0xDDE1, 0xD83D};
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(to_utf8(utf16_bytes(halves, big_endian)), "a\uFFFDb\uFFFD\uFFFD🗡\uFFFD");
    EXPECT_EQ(to_utf8(utf16_bytes(u"é", big_endian) + 'x'), "é\uFFFD");
  }
}

TEST(Text, BytesThatAreNotUtf8AreWindows1252) {
  EXPECT_EQ(to_utf8("\x80 \x81 \x9F \xE9"), "€ \uFFFD Ÿ é");
  EXPECT_EQ(to_utf8("\xC3"), "Ã");
}

TEST(Text, AForbiddenCharacterLeavesUtf8AsItIs) {
  for (const std::string text : {"é \xED\xA0\xBD é", "é \xC0\x80"}) EXPECT_EQ(to_utf8(text), text);
}

}  // namespace
}  // namespace plusone
