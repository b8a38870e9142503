#pragma once

#include <stb_truetype.h>

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "platform/fonts.hpp"

namespace plusone::platform {

// One font of a file, in memory.
class FontFace {
 public:
  // Null if the file cannot be read, or holds no outlines that stb_truetype can draw.
  static std::unique_ptr<FontFace> load(const std::filesystem::path& file, int index = 0);

  std::span<const unsigned char> bytes() const { return bytes_; }
  // Its place in a collection of fonts.
  int index() const { return index_; }
  const stbtt_fontinfo& info() const { return info_; }
  bool has(char32_t letter) const;
  // From descent to ascent, in ems.
  float line_height() const;

 private:
  std::vector<unsigned char> bytes_;
  int index_ = 0;
  stbtt_fontinfo info_{};
};

// The faces below last as long as the program, and any thread may ask for them.

// That of find_font(), or null.
const FontFace* main_face(FontWeight weight);

// The main face or, for a letter that it lacks, the best one on this machine that has it. Null if
// there is none, or no main face. The system is not asked until a letter is lacking.
const FontFace* face_with(char32_t letter, FontWeight weight);

}  // namespace plusone::platform
