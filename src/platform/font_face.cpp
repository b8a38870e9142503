#include "platform/font_face.hpp"

#include <fontconfig/fontconfig.h>

#include <fstream>
#include <map>
#include <mutex>
#include <utility>

namespace plusone::platform {
namespace {

using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

class FaceCache {
 public:
  const FontFace* main(FontWeight weight) {
    const std::scoped_lock lock(mutex_);
    const auto file = find_font(weight);
    return file ? face(*file, 0) : nullptr;
  }

  const FontFace* fallback(char32_t letter, FontWeight weight) {
    const std::scoped_lock lock(mutex_);
    for (FcPattern* font : installed(weight != FontWeight::regular)) {
      FcCharSet* letters = nullptr;
      FcChar8* file = nullptr;
      int index = 0;
      FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
      FcPatternGetString(font, FC_FILE, 0, &file);
      FcPatternGetInteger(font, FC_INDEX, 0, &index);
      if (!letters || !file || FcCharSetHasChar(letters, letter) == FcFalse) continue;
      // The upper half names an instance of a variable font.
      const FontFace* found = face(reinterpret_cast<const char*>(file), index & 0xFFFF);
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

  // Best first, for a sans-serif text in the user's language.
  std::span<FcPattern*> installed(bool bold) {
    if (!sorted_.contains(bold)) sorted_.emplace(bold, sort_fonts(bold));
    const FontList& list = sorted_.at(bold);
    if (!list) return {};
    return {list->fonts, static_cast<std::size_t>(list->nfont)};
  }

  FontList sort_fonts(bool bold) {
    if (!config_) config_.reset(FcInitLoadConfigAndFonts());
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")),
        FcPatternDestroy);
    if (!config_ || !wanted) return {nullptr, FcFontSetDestroy};
    FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontSort(config_.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
  }

  std::mutex mutex_;
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config_{nullptr, FcConfigDestroy};
  std::map<bool, FontList> sorted_;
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
  face->bytes_.resize(size);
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
