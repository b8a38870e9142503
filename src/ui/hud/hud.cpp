#include "ui/hud/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "ui/hud/body.hpp"
#include "ui/kit/dock.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::ui {
namespace {

constexpr float kWidestPlate = 290;
constexpr Point kStripSize(400, 52);
constexpr float kNarrowestStrip = 300;
constexpr float kWideStage = 1024;
// In an area that is lower than these, the HUD gives up its parts one by one for the fighters'
// sake.
constexpr float kLowestForBodies = 700;
constexpr float kLowestForFullBar = 560;
constexpr float kLowestForHintRoom = 500;
// A narrow stage loses this much more to a row of status lines.
constexpr float kStatusRoom = 38;
constexpr float kNarrowestBodyPlate = 220;
constexpr float kHintRoom = 40;
constexpr float kCornerHintsWidth = 90;
constexpr float kComboFadeSeconds = 0.9F;
constexpr float kComboBounceSeconds = 0.15F;

// Beside the skill bar or, where there is no room, above its left end.
void draw_swap_hint(const Fight& fight, const Bindings& bindings, const HudLayout& layout) {
  const Fighter& player = fight.player();
  if (!player.setup.second_weapon) return;
  const Phrase hint = Phrase(Font::small)
                          .key(bindings.label(Control::swap_weapon), player.wants_swap)
                          .words(player.wants_swap ? "Swapping to" : "Swap to", colour::kMuted)
                          .words(fight.tuning->weapons[*player.setup.second_weapon].title);
  const Point corner = layout.skill_bar.min;
  if (layout.player.min.x + kCornerHintsWidth + hint.width() + 3 * kMargin <= corner.x) {
    hint.draw_pill(Canvas::over_scene(), corner - Point(6, 0), anchor::kTopRight);
  } else {
    hint.draw_pill(Canvas::over_scene(), {corner.x, layout.hint.y}, {0, 1});
  }
}

}  // namespace

HudLayout::HudLayout(const Box& area, Point bar_size, bool with_strip, bool with_bodies) {
  const Box inner = area.grown(-kMargin);
  const Point plate(std::min(kWidestPlate, std::floor((inner.width() - kMargin) / 2)),
                    VitalsPlate::kHeight);
  player = Box::at(inner.min, plate);
  target = Box::at({inner.max.x - plate.x, inner.min.y}, plate);

  // On a wide stage the stun bar fits between the body plates, not under them.
  const bool wide = area.width() >= kWideStage;
  bodies = with_bodies &&
           (wide || (area.height() >= kLowestForBodies && plate.x >= kNarrowestBodyPlate));
  if (bar_size.x > inner.width() || area.height() - (wide ? 0 : kStatusRoom) < kLowestForFullBar) {
    bar_size = {std::min(bar_size.x, inner.width()), SkillBar::kCompactHeight};
  }

  skill_bar = Box::at(glm::round(inner.point({0.5F, 1}) - bar_size * Point(0.5F, 1)), bar_size);
  float top = skill_bar.min.y;
  const float beside_bar = inner.width() - bar_size.x - kMargin;
  if (with_strip && beside_bar >= kNarrowestStrip) {
    const float right_of_bar = inner.max.x - skill_bar.max.x - kMargin;
    const Point size(std::clamp(right_of_bar, kNarrowestStrip, kStripSize.x), kStripSize.y);
    strip = Box::at(inner.max - size, size);
    skill_bar = skill_bar.moved({std::min(0.0F, strip.min.x - kMargin - skill_bar.max.x), 0});
  } else if (with_strip) {
    strip = Box::at(skill_bar.min - Point(0, kStripSize.y + 6), {bar_size.x, kStripSize.y});
    top = strip.min.y;
  }
  hint = {inner.centre().x, top - 8};
  if (bodies && wide) corners = plate.x + kMargin;
  const float under_plates = player.max.y + (bodies && !wide ? kBodySize.y : 0);
  const float hint_room = area.height() < kLowestForHintRoom ? 0 : kHintRoom;
  stage = {{area.min.x, under_plates}, {area.max.x, top - hint_room}};
}

void Hud::observe(const Event& event) {
  if (const auto* order = event.as<Order>(); order && order->by == kPlayer) {
    if (const auto* press = std::get_if<Press>(&order->command)) pressed(press->move);
  } else if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) {
    if (move->technique == Technique::ordinary) return;
    pressed(move->move);
    combo_.extended = move->technique != Technique::riposte;
  } else if (const auto* hit = event.as<Hit>(); hit && hit->by == kPlayer && hit->combo > 0) {
    combo_.hits = hit->combo;
    combo_.extended = combo_.extended && hit->combo > 1;
    combo_.opacity = hit->combo > 1 ? 1 : 0;
    combo_.bounce = 1;
  }
}

Point Hud::draw(const Fight& fight, const Bindings& bindings, const HudLayout& layout,
                bool discreet) {
  const Fighter& player = fight.player();
  player_.draw(fight, player, fight.weapon(player).title, layout.player);
  const Box own =
      layout.bodies ? draw_body_plate(layout.player, fight, player, discreet) : layout.player;
  Box other = layout.target;
  if (const Fighter* target = fight.target_of(player)) {
    const std::string traits = discreet ? ""
                                        : fmt::format("Focus {:.3g} · Will {:.3g}",
                                                      fight.focus(*target), fight.will(*target));
    target_.draw(fight, *target, traits, layout.target);
    if (layout.bodies) other = draw_body_plate(layout.target, fight, *target, discreet);
  }
  draw_combo(fight, other.max + Point(0, 6));
  draw_swap_hint(fight, bindings, layout);
  skill_bar_.draw(fight, bindings, layout.skill_bar);
  return own.point({0, 1});
}

void Hud::draw_corner_hints(const Bindings& bindings, const HudLayout& layout, bool leaves) {
  Point corner(layout.player.min.x, layout.skill_bar.max.y);
  for (const auto& [control, words] :
       {std::pair(Control::help, "Help"), std::pair(Control::back, leaves ? "Leave" : "Menu")}) {
    const Phrase hint =
        Phrase(Font::small).key(bindings.label(control)).words(words, colour::kMuted);
    if (corner.x + hint.width() + 3 * kMargin > layout.skill_bar.min.x) return;
    const Box pill = hint.draw_pill(Canvas::over_scene(), corner, {0, 1});
    corner.y = pill.min.y - 4;
    if (!ImGui::GetIO().WantCaptureMouse && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        ImGui::IsMouseHoveringRect(to_imgui(pill.min), to_imgui(pill.max), false)) {
      clicked_ = control;
    }
  }
}

void Hud::draw_combo(const Fight& fight, Point top_right) {
  const float elapsed = ImGui::GetIO().DeltaTime;
  combo_.bounce = std::max(0.0F, combo_.bounce - elapsed / kComboBounceSeconds);
  if (const int hits = fight.player().combo.hits; hits > 1) {
    combo_.hits = hits;
    combo_.opacity = 1;
  } else {
    combo_.opacity -= elapsed / kComboFadeSeconds;
  }
  if (combo_.opacity <= 0) return;

  const Canvas canvas = Canvas::over_scene();
  const float opacity = std::min(1.0F, 2 * combo_.opacity);
  const ImU32 ink = faded(combo_.extended ? colour::kGold : colour::kText, opacity);
  const std::string count = std::to_string(combo_.hits);
  const Point size(text_size(count, Font::display).x + text_size("HITS", Font::title).x + 30, 54);
  const Box plate = Box::at(top_right - Point(size.x, 0), size);
  canvas.plate(plate, opacity);
  canvas.text(plate.point({0, 0.5F}) + Point(12, -5 * combo_.bounce), count,
              {.font = Font::display, .colour = ink, .anchor = anchor::kLeft});
  canvas.text(plate.point({1, 0.5F}) + Point(-12, 8), "HITS",
              {.font = Font::title, .colour = ink, .anchor = anchor::kRight});
}

}  // namespace plusone::ui
