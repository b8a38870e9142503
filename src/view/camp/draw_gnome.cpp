#include "view/camp/draw_gnome.hpp"

namespace plusone::view {
namespace {

// Bits that fly from the work, again and again.
struct Spray {
  Color color;
  vec2 from{};
  vec2 travel{};
  float fall = 0;
};

// One repeated motion. Angles are in degrees above straight ahead.
struct Routine {
  CampProp tool{};
  float seconds = 1;
  float arm_from = 0;
  float arm_to = 0;
  float wrist = 0;
  bool strikes = false;  // a slow lift and a quick blow, in place of an even swing
  Spray spray;
  CampProp object{};
};

// In the order of GnomeActivity.
// clang-format off
constexpr auto kRoutines = std::to_array<Routine>({
    {CampProp::can, 1.8F, 5, -10, -18, false, {rgb(0x8FD8FF), {36, 12}, {12, 0}, 16}},
    {CampProp::nothing, 1.1F, 55, -15, 0, false, {rgb(0x8FD8FF), {67, 35}, {0, -6}, 12}},
    {CampProp::pouch, 1.2F, -40, 30, 0, false, {rgb(0xFFE9A8), {16, 24}, {28, 22}, 46}},
    {CampProp::sickle, 0.9F, 50, -35, 10, true, {rgb(0xFFD355), {30, 14}, {8, 46}, 40}},
    {CampProp::pick, 1.1F, 115, -10, 15, true, {rgb(0xFFE28A), {34, 18}, {-8, 44}, 44}},
    {CampProp::sword, 0.8F, 100, -15, 25, true, {rgb(0xE6BE5C), {38, 28}, {16, 24}, 36},
     CampProp::dummy},
    {CampProp::ladle, 1.4F, 42, 18, -52, false, {rgb(0x8CFFC0), {38, 20}, {0, 30}, 0},
     CampProp::cauldron},
    {CampProp::net, 1.3F, 85, 10, 15, false, {kWhite, {74, 62}, {-42, -14}, 6}},
    {CampProp::axe, 1.2F, 120, 0, 12, true, {rgb(0xF0D49C), {38, 24}, {10, 36}, 52},
     CampProp::block},
    {CampProp::bellows, 0.9F, 14, -8, 4, false, {rgb(0xFFA632), {46, 28}, {14, 18}, 0}},
    {CampProp::dumbbell, 1.5F, -25, 60, 30, false, {rgb(0xBFE8FF), {-8, 44}, {-16, 16}, 26}},
    {CampProp::nothing, 1, -110, -60, 0, false, {}},
    {CampProp::skewer, 4, -12, -2, 14, false, {}},
});
// clang-format on

void draw_spray(const CampBrush& brush, const Spray& spray, float phase, bool in_bursts) {
  for (int bit = 0; bit < 7; ++bit) {
    const float age = glm::fract(phase + (in_bursts ? 0 : scatter(bit, 1)));
    const vec2 spread = (vec2(scatter(bit, 2), scatter(bit, 3)) - 0.5F) * 0.7F;
    const vec2 travel = spray.travel + spread * glm::length(spray.travel);
    brush.dot(spray.from + travel * age - vec2(0, spray.fall * age * age), 1.5F,
              spray.color.faded(1 - age * age));
  }
}

float swing_at(const Routine& routine, float phase) {
  if (!routine.strikes) return 0.5F + 0.5F * std::cos(2 * kPi * phase);
  return 1 - ease_both(ramp(phase, 0.15F, 0.8F)) + ease_in(ramp(phase, 0.86F, 1));
}

void draw_boots(const CampBrush& brush, bool seated, float stride) {
  for (const float side : {-1.0F, 1.0F}) {
    const vec2 step{side * (5 - 4 * stride) - 1, std::max(0.0F, 2.5F * side * stride)};
    (seated ? brush.moved({17 + 2 * side, 4 - 2 * side}, 75) : brush.moved(step))
        .stamp(CampProp::boot);
  }
}

}  // namespace

void draw_gnome(const CampBrush& ground, const CampView& camp, std::size_t gnome) {
  const GnomeView& seen = camp.gnomes.at(gnome);
  const GnomePosition where = gnome_position(camp, gnome);
  const Routine& routine = kRoutines.at(static_cast<std::size_t>(seen.activity));
  const float time = camp.time + 0.37F * static_cast<float>(gnome);
  const float phase = glm::fract(time / routine.seconds);
  const float swing = swing_at(routine, phase);
  const bool seated = seen.activity == GnomeActivity::waiting;
  const float stride = where.walking ? std::sin(time * 7) : 0;
  const Color coat = hat_color(gnome + 1).towards(rgb(0x50705C), 0.5F);

  const CampBrush brush = ground.moved(where.place, 0, {where.facing, 1});
  brush.glow({}, {24, 8}, kInk.faded(0.55F));
  if (seen.selected) {
    brush.canvas.arc(brush.placement({}), vec2(23, 8) * brush.pixels(1), brush.pixels(2.2F), kGold);
  }
  const float recoil = routine.strikes ? 7 * (1 - phase) * std::sin(phase * 18) : 0;
  brush.moved({38, 0}, seen.activity == GnomeActivity::sparring ? -recoil : 0)
      .stamp(routine.object);
  draw_boots(brush, seated, stride);

  const float lean = routine.strikes ? 7 - 19 * swing : 2 - 5 * swing;
  const CampBrush body = brush.moved({0, (seated ? 1 : 7) + std::abs(stride)}, lean);
  body.stamp(CampProp::coat, coat);
  const CampBrush head = body.moved({1, 25}, 2 * std::sin(time * 2));
  head.stamp(CampProp::head);
  head.moved({0, 10.5F}, 4 - 6 * swing).stamp(CampProp::hat, hat_color(gnome));

  const CampBrush arm = body.moved({-1, 17}, glm::mix(routine.arm_from, routine.arm_to, swing));
  const CampBrush hand = arm.moved({14, 0}, routine.wrist);
  hand.stamp(routine.tool);
  arm.stamp(CampProp::sleeve, coat.shaded(1.1F));
  hand.stamp(CampProp::hand);
  draw_spray(brush, routine.spray, phase, routine.strikes);
}

}  // namespace plusone::view
