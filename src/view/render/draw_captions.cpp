#include "view/render/draw_captions.hpp"

#include "base/words.hpp"
#include "view/common/palette.hpp"
#include "view/render/draw_prompt.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::view {
namespace {

constexpr Color kPanel = rgb(0x100E18);
constexpr Color kTrack = rgb(0x2B2A3A);

Rect share_of(const Rect& track, float from, float to) {
  return {{glm::mix(track.min.x, track.max.x, from), track.min.y},
          {glm::mix(track.min.x, track.max.x, to), track.max.y}};
}

// Points at `tip`, from below when `size` is positive.
void draw_pointer(gfx::SpriteBatch& canvas, vec2 tip, float size, Color color) {
  canvas.polygon(std::array{tip, tip + vec2(0.85F, 1) * size, tip + vec2(-0.85F, 1) * size}, color);
}

void draw_diamond(gfx::SpriteBatch& canvas, vec2 centre, float radius, Color color) {
  canvas.polygon(std::array{centre + vec2(radius, 0), centre + vec2(0, radius),
                            centre - vec2(radius, 0), centre - vec2(0, radius)},
                 color);
}

struct BarBrush {
  gfx::SpriteBatch& canvas;
  gfx::Typeface& typeface;
  const BarView& view;
  const SceneFrame& frame;
  float unit = frame.unit;
  Rect track = track_of(view, unit);

  Color shown(RoleColor color) const { return frame.resolve(color).faded(view.opacity); }
  Color cue_color() const {
    const RoleColor uncued = view.bar.window ? kGold : kNPlusTwo;
    return frame.resolve(view.owner.value_or(view.bar.cue ? color_of(*view.bar.cue) : uncued));
  }

  // `align` is 1 for text that starts at `x`, and -1 for text that ends there.
  float label(std::string_view text, float x, float align, RoleColor color) const {
    const float size = 13 * unit;
    const float width = typeface.width(text, size);
    typeface.draw(canvas, text, {x + align * width / 2, view.box.min.y + 13 * unit},
                  {size, shown(color)});
    return x + align * (width + 7 * unit);
  }

  // Returns where the labels on the left must end.
  float state_label() const {
    const TimingBar& bar = view.bar;
    if (bar.open) return label("NOW", track.max.x, -1, kWhite);
    if (bar.error) return label(centre_error_text(*bar.error), track.max.x, -1, kWhite);
    return bar.n_plus_two.empty() ? track.max.x : label("N+2", track.max.x, -1, kNPlusTwo);
  }

  void heading_row() const {
    const TimingBar& bar = view.bar;
    const float limit = state_label();
    float x = bar.title.empty() ? track.min.x : label(bar.title, track.min.x, 1, kWhite);
    const vec2 badge{x + 6 * unit, view.box.min.y + 13 * unit};
    const Color color = shown(cue_color());
    if (bar.cue == Cue::green) canvas.disc(badge, 5.5F * unit, color);
    if (bar.cue == Cue::yellow) draw_diamond(canvas, badge, 7.5F * unit, color);
    if (bar.cue == Cue::red)
      draw_pointer(canvas, badge - vec2(0, 7 * unit), 13 * unit * 0.75F, color);
    x = badge.x + 12 * unit;
    // After a title there may not be room for all.
    const auto add = [&](std::string_view text, RoleColor ink) {
      const bool fits = bar.title.empty() || x + typeface.width(text, 13 * unit) <= limit;
      x = fits ? label(text, x, 1, ink) : limit;
    };
    if (bar.cue) {
      add(cue_word(*bar.cue), cue_color());
      add(bar.window_frames ? counted(*bar.window_frames, "frame")
                            : rounded_milliseconds_text(bar.window_width),
          kQuiet);
    }
    if (bar.critical) add("+CRIT", kTooLate);
  }

  void rulings() const {
    for (const float share : view.bar.frames) {
      const float x = glm::mix(track.min.x, track.max.x, share);
      canvas.line({x, track.max.y - 6 * unit}, {x, track.max.y}, unit, shown(kPanel.faded(0.8F)));
    }
    if (!view.bar.landmark) return;
    const vec2 top{glm::mix(track.min.x, track.max.x, *view.bar.landmark), track.min.y};
    canvas.line(top, {top.x, track.max.y + 5 * unit}, 1.6F * unit, shown(kQuiet));
    canvas.disc({top.x, track.max.y + 5 * unit}, 3.2F * unit, shown(kQuiet));
  }

  void zones() const {
    const TimingBar& bar = view.bar;
    canvas.box(track, shown(kTrack), 3 * unit);
    canvas.graded_box(share_of(track, 0, bar.cursor), shown(rgb(0xA4A9C6)), shown(rgb(0x6C7194)),
                      3 * unit);
    if (bar.window) {
      Rect window = share_of(track, bar.window->from, bar.window->to);
      // A declared window may be one instant.
      if (!bar.title.empty()) window.min.x = std::min(window.min.x, window.max.x - 2 * unit);
      const Color color = cue_color().shaded(bar.forfeit ? 0.55F : 1.0F);
      if (bar.open) canvas.box(window.grown(4 * unit), color.as_light(0.8F), 6 * unit, 12 * unit);
      canvas.graded_box(window, shown(color.towards(kWhite, bar.open ? 0.45F : 0.1F)),
                        shown(color.shaded(bar.open ? 1.0F : 0.78F)));
    }
    if (view.owner) return;
    rulings();
    if (bar.perfect) {
      const Rect perfect = share_of(track, bar.perfect->from, bar.perfect->to);
      canvas.box(perfect, shown(kWhite.faded(bar.forfeit ? 0.4F : 0.85F)));
      draw_diamond(canvas, perfect.centre(), 4.5F * unit, shown(rgb(0x1B8CA8)));
    }
    for (const BarSpan& span : bar.n_plus_two) {
      Rect mark = share_of(track, span.from, span.to);
      mark.min.y -= 3 * unit;
      mark.max.y += 3 * unit;
      canvas.box(mark.grown(unit), shown(kPanel));
      canvas.box(mark, shown(kNPlusTwo));
    }
  }

  void needle(float share, float width, RoleColor color) const {
    const float x = glm::mix(track.min.x, track.max.x, share);
    const vec2 top{x, track.min.y - 2 * unit};
    const vec2 bottom{x, track.max.y + 2 * unit};
    canvas.line(top, bottom, (width + 2.4F) * unit, shown(kPanel));
    canvas.line(top, bottom, width * unit, shown(color));
  }

  void draw() const {
    const RoleColor rim = view.bar.critical ? kTooLate : kWhite.faded(0.22F);
    canvas.box(view.box.grown(1.2F * unit), shown(rim), 9 * unit);
    canvas.box(view.box, shown(kPanel.faded(0.95F)), 8 * unit);
    zones();
    if (view.bar.cursor < 1 && (!view.bar.error || view.owner))
      needle(view.bar.cursor, 2.4F, kWhite);
    if (view.owner) return;
    for (const BarTick& tick : view.bar.ticks) {
      // A press far outside the bar is pinned just beyond the track's end.
      const float share = std::clamp(tick.at, -0.025F, 1.025F);
      const RoleColor color = tick.hit ? kWhite : kHarm;
      needle(share, 2.4F, color);
      draw_pointer(canvas, {glm::mix(track.min.x, track.max.x, share), track.max.y + unit},
                   9 * unit, shown(color));
    }
    heading_row();
  }
};

void draw_watching_eye(gfx::SpriteBatch& canvas, vec2 centre, float unit, Color iris) {
  for (const auto& [size, color] : {std::pair(1.25F, kPanel), std::pair(1.0F, kWhite)}) {
    std::array<vec2, 12> lids;
    for (std::size_t i = 0; i < lids.size(); ++i) {
      const vec2 way = heading(30 * static_cast<float>(i));
      lids[i] = centre + vec2(10 * way.x, 6.5F * way.y * std::sqrt(std::abs(way.y))) * size * unit;
    }
    canvas.polygon(lids, color);
  }
  canvas.disc(centre, 4.8F * unit, iris);
  canvas.disc(centre, 2.2F * unit, kPanel);
}

void draw_tag(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const PlateView& plate,
              const SceneFrame& frame) {
  const float unit = frame.unit * plate.tag_scale;
  const Rect tag{plate.box.min, {plate.box.max.x, plate.box.min.y + 17 * unit}};
  const Color skill_color = frame.resolve(plate.skill_color);
  const bool ready = plate.charge >= 1;
  canvas.box(tag.grown(unit), ready ? kWhite : skill_color, 5 * unit);
  canvas.box(tag, kPanel, 4 * unit);
  canvas.box(share_of(tag, 0, plate.charge), skill_color.shaded(ready ? 0.9F : 0.6F), 4 * unit);
  if (plate.answer) {
    const vec2 emblem = tag.point({0, 0.5F}) + vec2(10 * unit, 0);
    fill_reflex_shape(canvas, *plate.answer, emblem, 6 * unit, kPanel);
    fill_reflex_shape(canvas, *plate.answer, emblem, 4.4F * unit, kWhite);
  }
  typeface.draw(canvas, plate.skill, tag.centre() + vec2(plate.answer ? 8 * unit : 0, 0),
                {12 * unit, kWhite});
}

void draw_plate(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const PlateView& plate,
                const SceneFrame& frame) {
  const float unit = frame.unit;
  const vec2 foot{plate.box.centre().x, plate.box.max.y};
  const Rect health{foot + vec2(-26, -11) * unit, foot + vec2(26, -6) * unit};
  const Rect stamina{foot + vec2(-26, -5) * unit, foot + vec2(26, -2) * unit};
  const Rect both = health.joined(stamina);
  if (plate.in_focus) {
    canvas.box(both.grown(3 * unit), kWhite, 4 * unit);
    draw_pointer(canvas, foot + vec2(0, 8 * unit), -7 * unit, kWhite);
  }
  canvas.box(both.grown(1.6F * unit), kPanel.faded(0.92F), 3 * unit);
  canvas.box(share_of(health, 0, plate.health_before), rgb(0xFFE9C4), unit);
  canvas.box(share_of(health, 0, plate.health), plate.team.towards(kWhite, 0.12F), unit);
  canvas.box(share_of(stamina, 0, plate.stamina), frame.resolve(kVigor), unit);
  for (int i = 0; i < plate.wounds; ++i) {
    const vec2 at{both.max.x + (8 + 7 * static_cast<float>(i)) * unit, both.centre().y};
    draw_diamond(canvas, at, 6 * unit, kPanel);
    draw_diamond(canvas, at, 4.2F * unit, frame.resolve(kHarm));
  }
  if (plate.reads_player) {
    draw_watching_eye(canvas, {both.min.x - 17 * unit, both.centre().y}, unit,
                      frame.resolve(kFoeExtension));
  }
  if (!plate.skill.empty()) draw_tag(canvas, typeface, plate, frame);
}

void draw_text(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const TextView& text,
               const SceneFrame& frame) {
  const Color color = frame.resolve(text.color);
  const float settled = ease_out(ramp(text.age, 0, 0.16F));
  const float spare = text.box.size().x - typeface.width(text.text, text.size);
  const vec2 centre = text.box.centre() - vec2(text.align * spare / 2, 0);
  if (text.banner) {
    const vec2 half = text.box.size() / 2.0F;
    canvas.glow(centre, half * vec2(1.35F, 1.5F), kInk.faded(0.55F * text.opacity));
    const vec2 streak{half.x * (0.6F + 0.8F * settled), 0};
    canvas.sliver(centre - streak, centre + streak, half.y * ramp(text.age, 0.5F, 0),
                  color.as_light(ramp(text.age, 0.5F, 0)));
  }
  typeface.draw(canvas, text.text, centre,
                {.size = text.size,
                 .color = kWhite.towards(color, 0.5F + 0.5F * settled).faded(text.opacity),
                 .zoom = 1.25F - 0.25F * settled,
                 .slant = text.banner ? 0.16F : 0.0F});
}

}  // namespace

Rect track_of(const BarView& view, float unit) {
  if (view.owner) return view.box.grown(-5 * unit);
  return {view.box.min + vec2(16, 26) * unit, view.box.max - vec2(16, 12) * unit};
}

void draw_captions(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const SceneFrame& frame) {
  for (const PlateView& plate : frame.plates) draw_plate(canvas, typeface, plate, frame);
  for (const TextView& text : frame.texts) draw_text(canvas, typeface, text, frame);
  for (const BarView& view : frame.bars) BarBrush{canvas, typeface, view, frame}.draw();
  if (frame.prompt) draw_prompt(canvas, typeface, frame, *frame.prompt);
}

}  // namespace plusone::view
