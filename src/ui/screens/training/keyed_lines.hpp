#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/rules/tuning.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// A lesson's or a drill's text, wrapped and centred, with the player's own keys as caps.
class KeyedLines {
 public:
  KeyedLines(std::string_view text, const Tuning& tuning, const Bindings& bindings, Font font,
             float width);

  Point size() const;
  // The first `lit_attacks` caps of the attack key are lit.
  void draw(const Canvas& canvas, Point top_middle, ImU32 colour, int lit_attacks = 0) const;

 private:
  struct Item {
    std::string text;
    std::optional<Control> key;
    float left{};
  };
  struct Line {
    std::vector<Item> items;
    float width{};
  };

  void add(std::string text, std::optional<Control> key, bool after_space, float width);

  Font font_;
  float line_height_;
  std::vector<Line> lines_;
};

// The same text with each key as its label, for where there are no caps.
std::string plain_keyed_text(std::string_view text, const Tuning& tuning, const Bindings& bindings);

}  // namespace plusone::ui
