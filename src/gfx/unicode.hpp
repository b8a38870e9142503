#pragma once

#include <string>
#include <string_view>

namespace plusone::gfx {

// The code points of UTF-8 text. Each broken sequence gives one U+FFFD.
std::u32string decode_utf8(std::string_view text);

}  // namespace plusone::gfx
