#include "ui/kit/menu/tabs.hpp"

namespace plusone::ui {

std::optional<std::size_t> draw_tabs(const Screen& screen, const Box& box, const Tabs& tabs) {
  const Canvas& canvas = screen.canvas();
  canvas.fill(box, colour::kPanel, 9);
  canvas.outline(box, colour::kLine, 9);
  const float share = 1 / static_cast<float>(tabs.titles.size());
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < tabs.titles.size(); ++i) {
    const float from = static_cast<float>(i) * share;
    const Box tab = box.span(from, from + share).grown(-2);
    const Pointer pointer = screen.pointer(tab);
    if (pointer.clicked) clicked = i;
    if (i == tabs.current) canvas.fill(tab, colour::kLine, 7);
    const ImU32 quiet = i == tabs.designers ? colour::kKnockdown : colour::kMuted;
    const ImU32 other = pointer.over ? colour::kText : quiet;
    canvas.text(tab.centre(), tabs.titles[i],
                {Font::caption, i == tabs.current ? colour::kGold : other, anchor::kCentre});
  }
  return clicked;
}

}  // namespace plusone::ui
