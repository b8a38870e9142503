#include "ui/kit/fonts.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "gfx/unicode.hpp"
#include "platform/font_face.hpp"
#include "ui/kit/imgui_versions.hpp"

namespace plusone::ui {
namespace {

// The first and the last letter of each range, and then a zero.
using GlyphRanges = std::vector<ImWchar>;

// Latin, Greek, Cyrillic, punctuation, arrows, mathematical signs and the shapes on a gamepad.
constexpr auto kWideGlyphs = std::to_array<ImWchar>(
    {0x0020, 0x017F, 0x0391, 0x03C9, 0x0400, 0x045F, 0x2013, 0x2026, 0x2190, 0x2194, 0x2212, 0x2212,
     0x2248, 0x2248, 0x2264, 0x2265, 0x25A1, 0x25A1, 0x25B3, 0x25B3, 0x25CB, 0x25CB, 0});
constexpr std::array<ImWchar, 5> kLatinGlyphs{0x0020, 0x00FF, 0x2013, 0x2026, 0};

struct FontSpec {
  platform::FontWeight weight;
  float size;
  std::span<const ImWchar> first_glyphs;
};

// In the order of `Font`.
constexpr std::array<FontSpec, 6> kFontSpecs{{
    {platform::FontWeight::regular, 17, kWideGlyphs},
    {platform::FontWeight::bold, 17, kWideGlyphs},
    {platform::FontWeight::regular, 15, kWideGlyphs},
    {platform::FontWeight::bold, 14, kWideGlyphs},
    {platform::FontWeight::bold, 22, kLatinGlyphs},
    {platform::FontWeight::heavy, 52, kLatinGlyphs},
}};

// Keeps the atlas to a size that a graphics card takes.
constexpr std::size_t kMostRequestedGlyphs = 4096;

// There is one atlas, as there is one Gui.
struct GlyphRequests {
  // The text fonts share theirs, so that a name which was shown can also be edited.
  std::set<ImWchar> text;
  std::set<ImWchar> display;
  bool pending = false;
  // The atlas points into these.
  std::list<GlyphRanges> ranges;

  std::set<ImWchar>& of(Font which) { return which == Font::display ? display : text; }
};

GlyphRequests& glyph_requests() {
  static GlyphRequests requests;
  return requests;
}

const FontSpec& font_spec(Font which) {
  return kFontSpecs.at(static_cast<std::size_t>(which));
}

bool in_ranges(std::span<const ImWchar> ranges, char32_t letter) {
  for (std::size_t i = 0; i + 1 < ranges.size(); i += 2) {
    if (letter >= ranges[i] && letter <= ranges[i + 1]) return true;
  }
  return false;
}

void load_font(Font which, float scale) {
  const FontSpec& spec = font_spec(which);
  const platform::FontFace* usual = platform::main_face(spec.weight);
  imgui_versions::add_font({.face = usual, .size = spec.size, .glyphs = spec.first_glyphs.data()},
                           scale);
  std::map<const platform::FontFace*, GlyphRanges> by_face;
  for (const ImWchar letter : glyph_requests().of(which)) {
    if (const platform::FontFace* face = platform::face_with(letter, spec.weight)) {
      by_face[face].insert(by_face[face].end(), {letter, letter});
    }
  }
  for (auto& [face, ranges] : by_face) {
    ranges.push_back(0);
    // ImGui sizes a font by its line, and the letters of two match when their ems do.
    imgui_versions::add_font({.face = face,
                              .size = spec.size * face->line_height() / usual->line_height(),
                              .glyphs = glyph_requests().ranges.emplace_back(ranges).data(),
                              .merged = true},
                             scale);
  }
}

}  // namespace

ImFont* font(Font which) {
  const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
  return fonts[std::min(static_cast<int>(which), fonts.Size - 1)];
}

float font_size(Font which) {
  return font_spec(which).size;
}

void load_fonts(float scale) {
  ImGui::GetIO().Fonts->Clear();
  glyph_requests().ranges.clear();
  glyph_requests().pending = false;
  for (std::size_t i = 0; i < kFontSpecs.size(); ++i) load_font(static_cast<Font>(i), scale);
  imgui_versions::build_fonts(scale);
}

void request_glyphs(std::string_view text, Font which) {
  constexpr unsigned char kLastAscii = 0x7F;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte <= kLastAscii; })) return;
  const FontSpec& spec = font_spec(which);
  std::set<ImWchar>& requested = glyph_requests().of(which);
  for (const char32_t letter : gfx::decode_utf8(text)) {
    if (letter <= kLastAscii || letter > IM_UNICODE_CODEPOINT_MAX) continue;
    if (in_ranges(spec.first_glyphs, letter) || requested.size() >= kMostRequestedGlyphs) continue;
    if (!requested.insert(static_cast<ImWchar>(letter)).second) continue;
    if (platform::face_with(letter, spec.weight)) glyph_requests().pending = true;
  }
}

bool glyphs_pending() {
  return glyph_requests().pending;
}

}  // namespace plusone::ui
