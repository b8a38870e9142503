// Letters beyond the main font's. These tests need a font for them, such as fonts-wqy-microhei.
#include <gmock/gmock.h>

#include "client/input/input_map.hpp"
#include "platform/font_face.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"
#include "ui/kit/imgui_context.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/training/keyed_lines.hpp"

namespace plusone::ui {
namespace {

class InterfaceFonts : public ::testing::Test {
 protected:
  // Returns whether the fonts were made anew for it.
  bool frame(const std::function<void()>& draw = [] {}) {
    const bool remade = gui.fit(platform::Window::kDefaultSize, platform::Window::kDefaultSize);
    gui.begin_frame({}, false);
    draw();
    gui.end_frame();
    return remade;
  }

  // Whether it is drawn otherwise than a letter that no font has.
  bool has_glyph(const char* letter, Font which) {
    const auto corner = [which](const char* text) {
      ImDrawList& list = *ImGui::GetForegroundDrawList();
      list.AddText(font(which), font_size(which), {}, colour::kText, text);
      return to_point(list.VtxBuffer.back().uv);
    };
    bool own = false;
    frame([&] { own = corner(letter) != corner("\uFDD0"); });
    return own;
  }

  Gui gui;
};

TEST_F(InterfaceFonts, ALetterOfAnyScriptAppearsInEveryFontOnceItIsAskedFor) {
  for (const Font which : {Font::body, Font::bold, Font::small, Font::title, Font::display}) {
    frame([which] { Canvas::over_scene().text({}, "剑 かたな 검 Ж ế", {.font = which}); });
    for (const char* letter : {"剑", "か", "검", "Ж", "ế"}) {
      EXPECT_TRUE(has_glyph(letter, which)) << letter << " in font " << static_cast<int>(which);
    }
  }
}

TEST_F(InterfaceFonts, WidgetsAndTypingAskForTheirLetters) {
  SDL_Event typed{};
  typed.text = {.type = SDL_TEXTINPUT, .text = "竜"};
  gui.queue(typed);
  frame([] { note("盾"); });
  EXPECT_TRUE(has_glyph("竜", Font::body));
  EXPECT_TRUE(has_glyph("盾", Font::small));
}

TEST_F(InterfaceFonts, AreRemadeOnlyForANewLetterThatSomeFontHas) {
  const auto remade_after = [this](const char* text) {
    frame([text] { text_size(text, Font::body); });
    return frame();
  };
  EXPECT_FALSE(remade_after("Zoë → Ж × 2…"));
  EXPECT_FALSE(remade_after("\uFDD1"));
  EXPECT_TRUE(remade_after("槍"));
  EXPECT_FALSE(remade_after("槍"));
}

TEST_F(InterfaceFonts, ALessonWithoutSpacesIsBrokenIntoLines) {
  const auto size = [] {
    return KeyedLines("在眩晕条到达彩色区域的时候按下{smash}来延长连击", *test::shipped_tuning(),
                      client::InputMap(), Font::body, 120)
        .size();
  };
  frame(size);
  frame([&] { EXPECT_LT(size().x, 150); });
}

TEST(FontFace, AFileThatIsNoFontIsPassedOver) {
  EXPECT_EQ(platform::FontFace::load(test::source_dir() / "README.md"), nullptr);
  EXPECT_EQ(platform::FontFace::load(test::source_dir() / "missing.ttf"), nullptr);
}

}  // namespace
}  // namespace plusone::ui
