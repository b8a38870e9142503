#include "platform/font_face.hpp"

#include <fstream>
#include <map>
#include <mutex>
#include <utility>

namespace plusone::platform {
namespace {

class FaceCache {
 public:
  const FontFace* main(FontWeight weight) {
    const std::scoped_lock lock(mutex_);
    const auto file = find_font(weight);
    return file ? face(*file, 0) : nullptr;
  }

  const FontFace* fallback(char32_t letter, FontWeight weight) {
    const std::scoped_lock lock(mutex_);
    for (const FontFile& font : fallback_fonts(letter, weight)) {
      const FontFace* found = face(font.path, font.index);
      if (found && found->has(letter)) return found;
    }
    return nullptr;
  }

 private:
  const FontFace* face(const std::filesystem::path& file, int index) {
    const auto [entry, is_new] = faces_.try_emplace({file, index});
    if (is_new) entry->second = FontFace::load(file, index);
    return entry->second.get();
  }

  std::mutex mutex_;
  std::map<std::pair<std::filesystem::path, int>, std::unique_ptr<FontFace>> faces_;
};

FaceCache& face_cache() {
  static FaceCache cache;
  return cache;
}

}  // namespace

std::unique_ptr<FontFace> FontFace::load(const std::filesystem::path& file, int index) {
  // stb_truetype reads this much before it knows whether the file is a font.
  constexpr std::uintmax_t kHeaderSize = 16;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error || size < kHeaderSize) return nullptr;
  auto face = std::make_unique<FontFace>();
  face->index_ = index;
  face->bytes_.resize(static_cast<std::size_t>(size));
  unsigned char* const data = face->bytes_.data();
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(reinterpret_cast<char*>(data), std::ssize(face->bytes_))) return nullptr;
  const int offset = stbtt_GetFontOffsetForIndex(data, index);
  if (offset < 0 || stbtt_InitFont(&face->info_, data, offset) == 0) return nullptr;
  return face;
}

bool FontFace::has(char32_t letter) const {
  return stbtt_FindGlyphIndex(&info_, static_cast<int>(letter)) != 0;
}

float FontFace::line_height() const {
  return stbtt_ScaleForMappingEmToPixels(&info_, 1) / stbtt_ScaleForPixelHeight(&info_, 1);
}

const FontFace* main_face(FontWeight weight) {
  return face_cache().main(weight);
}

const FontFace* face_with(char32_t letter, FontWeight weight) {
  const FontFace* usual = main_face(weight);
  return !usual || usual->has(letter) ? usual : face_cache().fallback(letter, weight);
}

}  // namespace plusone::platform
