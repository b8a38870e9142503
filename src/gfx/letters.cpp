#include "gfx/letters.hpp"

#include <bit>

namespace plusone::gfx {

std::u32string letters_of(std::string_view text) {
  constexpr char32_t kBrokenLetter = 0xFFFD;
  const auto byte_at = [text](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  std::u32string letters;
  for (std::size_t i = 0; i < text.size();) {
    const int length = std::countl_one(byte_at(i));
    char32_t letter = byte_at(i++) & (0x7FU >> length);
    int read = 1;
    for (; read < length && i < text.size() && std::countl_one(byte_at(i)) == 1; ++read) {
      letter = (letter << 6U) | (byte_at(i++) & 0x3FU);
    }
    const bool whole = length == 0 || (length >= 2 && length <= 4 && read == length);
    letters.push_back(whole ? letter : kBrokenLetter);
  }
  return letters;
}

}  // namespace plusone::gfx
