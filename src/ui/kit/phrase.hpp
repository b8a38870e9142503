#pragma once

#include <string>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// One line of words and key caps: Phrase().words("Press").key("R").words("to retry").
class Phrase {
 public:
  explicit Phrase(Font font = Font::body) : font_(font) {}

  Phrase& words(std::string text, ImU32 colour = colour::kText);
  Phrase& key(std::string label, bool lit = false);
  Phrase& dot(ImU32 colour);

  float width() const;
  void draw(const Canvas& canvas, Point left_middle) const;
  // On a rounded ground of its own. Returns the box that this covers.
  Box draw_pill(const Canvas& canvas, Point at, Point anchor) const;

 private:
  enum class Kind : std::uint8_t { words, key, lit_key, dot };
  struct Part {
    Kind kind;
    std::string text;
    ImU32 colour;
    float width;
  };

  Font font_;
  std::vector<Part> parts_;
};

}  // namespace plusone::ui
