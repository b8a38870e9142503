#include <fontconfig/fontconfig.h>

#include <memory>

#include "platform/fonts.hpp"

namespace plusone::platform {
namespace {

using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

// Best first, for a text in the user's language.
FontList sorted_fonts(const char* description) {
  static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(
      FcInitLoadConfigAndFonts(), FcConfigDestroy);
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
  if (!config || !wanted) return {nullptr, FcFontSetDestroy};
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return {FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

const FontList& installed_fonts(FontWeight weight) {
  if (weight == FontWeight::regular) {
    static const FontList regular = sorted_fonts("sans-serif");
    return regular;
  }
  static const FontList bold = sorted_fonts("sans-serif:bold");
  return bold;
}

}  // namespace

std::vector<FontFile> fallback_fonts(char32_t letter, FontWeight weight) {
  const FontList& installed = installed_fonts(weight);
  if (!installed) return {};
  std::vector<FontFile> found;
  for (FcPattern* font : std::span(installed->fonts, static_cast<std::size_t>(installed->nfont))) {
    FcCharSet* letters = nullptr;
    FcChar8* file = nullptr;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
    FcPatternGetString(font, FC_FILE, 0, &file);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (!letters || !file || FcCharSetHasChar(letters, letter) == FcFalse) continue;
    // The upper half names an instance of a variable font.
    found.push_back({reinterpret_cast<const char*>(file), index & 0xFFFF});
  }
  return found;
}

}  // namespace plusone::platform
