#include "gfx/unicode.hpp"

#include <utf8.h>

namespace plusone::gfx {

std::u32string decode_utf8(std::string_view text) {
  // The library's own function throws on broken text, which a user's name may be.
  return utf8::utf8to32(utf8::replace_invalid(text));
}

}  // namespace plusone::gfx
