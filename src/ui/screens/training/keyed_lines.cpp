#include "ui/screens/training/keyed_lines.hpp"

#include <algorithm>

#include "meta/training/keyed_text.hpp"
#include "sim/timing/reachable.hpp"
#include "ui/kit/move_keys.hpp"

namespace plusone::ui {
namespace {

constexpr float kCapSpacing = 3;
constexpr float kLineLeading = 7;

std::vector<Control> controls_named(std::string_view name, const Tuning& tuning) {
  if (const auto move = tuning.skills.find(name)) {
    const auto control = MoveKeys(tuning, hero_of(tuning)).control_of(*move);
    return control ? std::vector{*control} : std::vector<Control>{};
  }
  if (name == training::kSwapKey) return {Control::swap_weapon};
  return {Control::up, Control::left, Control::down, Control::right};
}

// Chinese and Japanese have no spaces, and a line may break before any letter. In UTF-8 theirs are
// those that begin with this byte or a higher one.
bool begins_cjk(char byte) {
  return static_cast<unsigned char>(byte) >= 0xE3;
}

}  // namespace

KeyedLines::KeyedLines(std::string_view text, const Tuning& tuning, const Bindings& bindings,
                       Font font, float width)
    : font_(font), line_height_(font_size(font) + kLineLeading) {
  for (const training::Piece& piece : training::pieces_of(text)) {
    if (!piece.is_key) {
      for (std::string_view rest = piece.text; !rest.empty();) {
        const std::string word(rest.begin(),
                               std::find_if(rest.begin() + 1, rest.end(), begins_cjk));
        add(word, std::nullopt, piece.after_space && rest.size() == piece.text.size(), width);
        rest.remove_prefix(word.size());
      }
      continue;
    }
    bool after_space = piece.after_space;
    for (const Control control : controls_named(piece.text, tuning)) {
      add(bindings.label(control), control, after_space, width);
      after_space = false;
    }
  }
}

void KeyedLines::add(std::string text, std::optional<Control> key, bool after_space, float width) {
  const float own = key ? Canvas::key_cap_size(text).x : text_size(text, font_).x;
  const bool may_break = after_space || (!key && begins_cjk(text.front()));
  if (lines_.empty() || (may_break && lines_.back().width + own > width)) lines_.emplace_back();
  Line& line = lines_.back();
  if (!line.items.empty()) {
    if (after_space) line.width += text_size(" ", font_).x;
    if (key || line.items.back().key) line.width += kCapSpacing;
  }
  line.items.push_back({std::move(text), key, line.width});
  line.width += own;
}

Point KeyedLines::size() const {
  float widest = 0;
  for (const Line& line : lines_) widest = std::max(widest, line.width);
  return {widest, line_height_ * static_cast<float>(lines_.size())};
}

void KeyedLines::draw(const Canvas& canvas, Point top_middle, ImU32 colour, int lit_attacks) const {
  float middle = top_middle.y + line_height_ / 2;
  for (const Line& line : lines_) {
    for (const Item& item : line.items) {
      const Point at(top_middle.x - line.width / 2 + item.left, middle);
      if (item.key) {
        const bool lit = item.key == Control::attack && lit_attacks-- > 0;
        canvas.key_cap(at + Point(Canvas::key_cap_size(item.text).x / 2, -1), item.text, lit);
      } else {
        canvas.text(at, item.text, {.font = font_, .colour = colour, .anchor = anchor::kLeft});
      }
    }
    middle += line_height_;
  }
}

std::string plain_keyed_text(std::string_view text, const Tuning& tuning,
                             const Bindings& bindings) {
  std::string plain;
  for (const training::Piece& piece : training::pieces_of(text)) {
    if (!piece.is_key) {
      if (piece.after_space) plain += ' ';
      plain += piece.text;
      continue;
    }
    for (const Control control : controls_named(piece.text, tuning)) {
      if (!plain.empty()) plain += ' ';
      plain += bindings.label(control);
    }
  }
  return plain;
}

}  // namespace plusone::ui
