#include "ui/screens/help_overlay.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <utility>

#include "ui/kit/control_titles.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/kit/phrase.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr Point kSheetSize(960, 568);
constexpr float kSheetPadding = 28;
constexpr float kKeyColumnWidth = 230;
constexpr float kKeyRowHeight = 22;
// What the fight's keys have, below the walking keys. Many moves close their rows up.
constexpr float kFightKeysHeight = 252;

void draw_lesson(const Canvas& canvas, const Bindings& bindings, const Box& box) {
  const std::array<std::pair<std::string_view, std::string>, 3> steps{{
      {"Land the chain", "Attack until the weapon's last hit. That finisher stuns the target."},
      {"Watch the stun bar", "Its coloured part is the window. The white mark in it is perfect."},
      {"Press a charged skill", "In the window it lands at once, as hit N+1. A first " +
                                    bindings.label(Control::smash) +
                                    " charges Smash; the dojo keeps it charged."},
  }};
  const float pitch = (box.width() + 12) / steps.size();
  Box card = Box::at(box.min, {pitch - 12, box.height()});
  int number = 0;
  for (const auto& [title, words] : steps) {
    canvas.fill(card, faded(colour::kControl, 0.6F), 8);
    const Point badge = card.min + Point(26, 26);
    canvas.disc(badge, 14, colour::kGold);
    canvas.text(badge, std::to_string(++number),
                {.font = Font::bold, .colour = colour::kInk, .anchor = anchor::kCentre});
    canvas.text(card.min + Point(50, 11), title, {.font = Font::bold});
    canvas.text(card.min + Point(50, 32), words,
                {.font = Font::small, .colour = colour::kMuted, .wrap_width = card.width() - 60});
    card = card.moved({pitch, 0});
  }
}

void draw_key_heading(const Canvas& canvas, Point& pen, std::string_view heading) {
  canvas.text(pen, heading,
              {.font = Font::caption, .colour = colour::kGold, .anchor = anchor::kLeft});
  canvas.line(pen + Point(0, 11), pen + Point(kKeyColumnWidth - 26, 11), colour::kLine);
  pen.y += kKeyRowHeight + 3;
}

void draw_key_row(const Canvas& canvas, Point& pen, std::string_view title, const Phrase& keys) {
  const float room = kKeyColumnWidth - 30 - keys.width();
  canvas.text(pen, fitted(std::string(title), Font::small, room),
              {.font = Font::small, .anchor = anchor::kLeft});
  keys.draw(canvas, pen + Point(kKeyColumnWidth - 26 - keys.width(), 0));
  pen.y += kKeyRowHeight;
}

bool is_reflex_key(Control control) {
  return control >= Control::guard && control <= Control::break_out;
}

void draw_key_group(const Canvas& canvas, const Bindings& bindings, const Fight& fight, Point& pen,
                    ControlGroup group) {
  std::vector<std::pair<std::string, Control>> rows;
  for (const ControlSpec& spec : control_specs()) {
    const bool walks = spec.control <= Control::right;
    if (spec.group != group || walks || is_reflex_key(spec.control)) continue;
    if (const auto title = title_in(fight, spec.control)) rows.emplace_back(*title, spec.control);
  }
  const float fitting = std::floor(kFightKeysHeight / static_cast<float>(rows.size()));
  for (const auto& [title, control] : rows) {
    draw_key_row(canvas, pen, title, Phrase().key(bindings.label(control)));
    if (group == ControlGroup::fight) pen.y -= std::max(0.0F, kKeyRowHeight - fitting);
  }
}

void draw_reflex_keys(const Canvas& canvas, const Bindings& bindings, const Fight& fight,
                      Point& pen) {
  constexpr EnumArray<view::Reflex, std::string_view> kUses{{"a circle", "a diamond", "a star"}};
  const MoveKeys keys(fight);
  bool headed = false;
  for (const auto [control, move] : keys.slots()) {
    if (!is_reflex_key(control)) continue;
    if (!std::exchange(headed, true)) draw_key_heading(canvas, pen, "ANSWERS");
    const std::string_view use = kUses[view::reflex_of(*fight.tuning, move).value()];
    draw_key_row(canvas, pen, fmt::format("{} on {}", move_title(*fight.tuning, move), use),
                 Phrase().key(bindings.label(control)));
  }
}

// A row for the first key of each direction, and one for the second if any has two.
void draw_walking_keys(const Canvas& canvas, const Bindings& bindings, Point& pen) {
  constexpr std::array kWays{Control::up, Control::left, Control::down, Control::right};
  Phrase first;
  Phrase second;
  bool by_stick = true;
  for (const Control way : kWays) {
    first.key(bindings.label(way));
    const std::vector<platform::Key> keys = bindings.keys_of(way, bindings.last_used());
    if (keys.size() > 1) second.key(bindings.label(keys[1]));
    by_stick = by_stick && keys.size() > 1 && keys[1] >= key_of(platform::Button::stick_up);
  }
  draw_key_row(canvas, pen, "Move", first);
  if (by_stick) second = Phrase().key("Left stick");
  if (second.width() > 0) draw_key_row(canvas, pen, "or", second);
}

void draw_keys(const Canvas& canvas, const Bindings& bindings, const Fight& fight, Point corner) {
  const auto keys = [&bindings](std::initializer_list<Control> controls) {
    Phrase phrase;
    for (const Control control : controls) phrase.key(bindings.label(control));
    return phrase;
  };
  Point pen = corner;
  draw_key_heading(canvas, pen, "FIGHT");
  draw_walking_keys(canvas, bindings, pen);
  draw_key_group(canvas, bindings, fight, pen, ControlGroup::fight);

  pen = corner + Point(kKeyColumnWidth, 0);
  draw_reflex_keys(canvas, bindings, fight, pen);
  if (pen.y > corner.y) pen.y += 6;
  draw_key_heading(canvas, pen, "TIME");
  draw_key_group(canvas, bindings, fight, pen, ControlGroup::time);

  pen = corner + Point(2 * kKeyColumnWidth, 0);
  draw_key_heading(canvas, pen, "SCREENS");
  draw_key_group(canvas, bindings, fight, pen, ControlGroup::screens);

  pen = corner + Point(3 * kKeyColumnWidth, 0);
  draw_key_heading(canvas, pen, "TUNING");
  draw_key_group(canvas, bindings, fight, pen, ControlGroup::tuning);
  pen.y += 10;
  draw_key_heading(canvas, pen, "REPLAY");
  draw_key_row(canvas, pen, "Seek", keys({Control::left, Control::right}));
  draw_key_group(canvas, bindings, fight, pen, ControlGroup::replay);
}

}  // namespace

bool draw_help(const Bindings& bindings, const Fight& fight) {
  const Box screen{{}, to_point(ImGui::GetIO().DisplaySize)};
  // A window, so that the panels under it do not get the pointer.
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(to_imgui(screen.size()));
  ImGui::Begin(
      "help", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
  const bool clicked = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  ImGui::End();

  const Canvas canvas(*ImGui::GetForegroundDrawList());
  const Box sheet = Box::at(glm::round(screen.centre() - kSheetSize / 2.0F), kSheetSize);
  canvas.fill(screen, faded(colour::kInk, 0.6F));
  canvas.fill(sheet, colour::kPanel | IM_COL32_A_MASK, 14);
  canvas.outline(sheet, colour::kDeepGold, 14);

  const Box inner = sheet.grown(-kSheetPadding);
  const Box name = canvas.text(inner.min - Point(0, 10), "Plusone",
                               {.font = Font::display, .colour = colour::kGold});
  canvas.text({name.max.x + 16, name.centre().y + 7}, "One more hit, if you time it.",
              {.colour = colour::kMuted, .anchor = anchor::kLeft});
  const Phrase leave =
      Phrase(Font::small).key(bindings.menu_label(Control::back)).words("Close", colour::kMuted);
  leave.draw(canvas, {inner.max.x - leave.width(), name.centre().y});

  draw_lesson(canvas, bindings, Box::at(inner.min + Point(0, 56), {inner.width(), 90}));
  draw_keys(canvas, bindings, fight, inner.min + Point(4, 176));
  Phrase(Font::small)
      .key("Shift")
      .words(
          "with a panel's key lets the arrows and Space work that panel. With a step in a "
          "replay, it steps back.",
          colour::kMuted)
      .draw(canvas, {inner.min.x + 4, inner.max.y - 6});
  return clicked;
}

}  // namespace plusone::ui
