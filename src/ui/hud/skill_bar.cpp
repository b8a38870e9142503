#include "ui/hud/skill_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/combat/skills.hpp"
#include "ui/hud/move_icons.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/move_keys.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kSlotPitch = 63;
constexpr float kSlotRadius = 24;
constexpr float kCompactSlotRadius = 18;
constexpr float kBarPadding = 7;
constexpr float kGlowSeconds = 0.18F;

float slot_count(const Fight& fight) {
  return static_cast<float>(MoveKeys(fight).slots().size());
}

Box icon_box(Point centre, float radius) {
  return Box::around(centre - Point(0, 1), Point(std::round(1.13F * radius)));
}

// One piece of the ring for each hit of the chain, lit as they land.
void draw_chain_ring(const Canvas& canvas, const Fight& fight, Point centre, float radius) {
  const Fighter& player = fight.player();
  const int hits = fight.weapon(player).hits;
  const int landed = player.combo.finished ? hits : player.combo.chain;
  const float turns = 1 / static_cast<float>(hits);
  for (int hit = 0; hit < hits; ++hit) {
    const float from = static_cast<float>(hit) * turns;
    const bool lit = player.combo.hits > 0 && hit < landed;
    canvas.arc(centre, radius, from + 0.015F, from + turns - 0.015F,
               lit ? colour::kGold : colour::kLine, 3);
  }
}

// Along the upper rim.
void draw_emblem_dots(const Canvas& canvas, int count, Point centre, float radius) {
  constexpr float kDotDegrees = 20;
  if (count < 2) return;
  for (int dot = 0; dot < count; ++dot) {
    const float degrees = kDotDegrees * (static_cast<float>(2 * dot - count + 1) / 2) - 90;
    canvas.disc(centre + heading(degrees) * radius, 0.2F * radius, colour::kInk);
    canvas.disc(centre + heading(degrees) * radius, 0.13F * radius, colour::kText);
  }
}

// A reflex is of no use without what its window takes as well.
int cost_in_all(const Fight& fight, Move skill) {
  const Tuning& tuning = *fight.tuning;
  int extra = 0;
  for (const WindowSpec& window : declared_windows(tuning)) {
    if (tuning.skills[skill].reflex && window.enabled && window.press == only(skill))
      extra = std::max(extra, window.stamina);
  }
  return stamina_cost(fight, fight.player(), skill, Technique::ordinary) + extra;
}

void draw_skill(const Canvas& canvas, const Fight& fight, Move skill, Point centre, float radius) {
  const Fighter& player = fight.player();
  const SkillSpec& spec = fight.tuning->skills[skill];
  const Duration cooling = fight.cooldown_left(player, skill);
  const bool charged = fight.is_charged(player, skill);
  const bool affordable = player.can_pay(cost_in_all(fight, skill));
  const bool ready = charged && affordable && cooling <= Duration::zero();

  // A designer's skill has the colour that it has in the scene.
  const MoveStyle style = style_of(*fight.tuning, skill);
  const std::optional<view::Reflex> reflex = view::reflex_of(*fight.tuning, skill);
  const Colour own(reflex ? view::color_of(*reflex) : view::color_of(style));
  const ImU32 lit = is_standard(skill) ? colour::kGold : own;
  if (ready) canvas.disc(centre, radius, faded(lit, 0.13F));
  canvas.arc(centre, radius, 0, 1, colour::kLine, spec.instant ? 1.0F : 3.0F);
  if (!spec.instant) {
    const float charge = charged ? 1 : static_cast<float>(fight.charge_share(player, skill));
    canvas.arc(centre, radius, 0, charge, charged ? colour::kGold : colour::kEarly, 3);
  }

  ImU32 ink = ready ? lit : colour::kMuted;
  if (!affordable) ink = blend(colour::kBad, colour::kInk, 0.35F);
  if (cooling > Duration::zero()) ink = colour::kLine;
  if (reflex) {
    draw_reflex_icon(canvas, *reflex, icon_box(centre, radius), ink);
  } else {
    draw_move_icon(canvas, style, icon_box(centre, radius), ink);
  }
  draw_emblem_dots(canvas, emblem_number(fight, skill), centre, radius);

  if (cooling <= Duration::zero()) return;
  const auto left =
      static_cast<float>(to_seconds(cooling) / to_seconds(std::max(spec.cooldown, cooling)));
  canvas.arc(centre, radius - 5, 1 - left, 1, faded(colour::kText, 0.45F), 2);
  canvas.text(centre, fmt::format("{:.1f}", to_seconds(cooling)),
              {.font = Font::bold, .anchor = anchor::kCentre, .shadow = true});
}

}  // namespace

int emblem_number(const Fight& fight, Move move) {
  const MoveKeys keys(fight);
  const auto emblem = [&tuning = *fight.tuning](Move of) {
    const std::optional<view::Reflex> reflex = view::reflex_of(tuning, of);
    return std::pair(reflex, reflex ? MoveStyle{} : style_of(tuning, of));
  };
  int number = 0;
  for (const MoveKeys::Slot& slot : keys.slots()) {
    if (emblem(slot.move) == emblem(move)) ++number;
    if (slot.move == move) break;
  }
  return number;
}

Point SkillBar::size(const Fight& fight) {
  return {slot_count(fight) * kSlotPitch + 2 * kBarPadding, 92};
}

void SkillBar::draw(const Fight& fight, const Bindings& bindings, const Box& box) {
  const Canvas canvas = Canvas::over_scene();
  canvas.plate(box);
  const bool compact = box.height() < size(fight).y;
  const float pitch = (box.width() - 2 * kBarPadding) / slot_count(fight);
  const float radius = compact ? std::min(kCompactSlotRadius, pitch / 2 - 3) : kSlotRadius;
  Point centre = box.min + Point(kBarPadding + pitch / 2, radius + (compact ? 6.0F : 10.0F));
  const MoveKeys keys(fight);
  for (const auto [control, move] : keys.slots()) {
    float& glow = glow_[move];
    canvas.disc(centre, radius, blend(colour::kInk, colour::kDeepGold, glow * 0.7F));
    if (move == Move::attack) {
      draw_chain_ring(canvas, fight, centre, radius);
      draw_move_icon(canvas, MoveStyle::attack, icon_box(centre, radius), colour::kText);
    } else {
      draw_skill(canvas, fight, move, centre, radius);
    }
    canvas.key_cap(centre + Point(0, radius + (compact ? 5.0F : 2.0F)), bindings.label(control),
                   glow > 0);
    if (!compact) {
      canvas.text(centre + Point(0, radius + 15),
                  fitted(move_title(*fight.tuning, move), Font::caption, pitch - 2),
                  {.font = Font::caption, .colour = colour::kMuted, .anchor = anchor::kTop});
    }
    glow = std::max(0.0F, glow - ImGui::GetIO().DeltaTime / kGlowSeconds);
    centre.x += pitch;
  }
}

}  // namespace plusone::ui
