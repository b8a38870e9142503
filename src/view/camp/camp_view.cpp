#include "view/camp/camp_view.hpp"

namespace plusone::view {
namespace {

struct Post {
  vec2 place{};
  float facing = 1;
  vec2 next{};     // to the place of the next gnome at this work
  float beat = 0;  // how far it walks to each side
};

// In the order of GnomeActivity, up to those by the fire.
constexpr auto kPosts = std::to_array<Post>({
    {{196, 84}, 1, {-36, 22}, 22},
    {kPumpPlace + vec2(46, -6), -1, {14, -26}},
    {{84, 20}, 1, {26, 14}, 28},
    {{292, 18}, -1, {22, 22}, 18},
    {kMinePlace + vec2(8, -24), 1, {-38, -6}},
    {kGroundsPlace + vec2(6, -26), 1, {-38, -10}},
    {{322, 186}, -1, {30, -12}},
    {{120, 168}, 1, {44, 6}, 40},
    {{716, 96}, 1, {-16, -36}},
    {kRefineryPlace + vec2(-58, -24), 1, {-22, -24}},
    {kGroundsPlace + vec2(-36, 44), 1, {52, 6}},
    {{620, 300}, 1, {-68, 6}, 14},
});

constexpr auto kFireSeats = std::to_array<vec2>(
    {{58, 4}, {-52, -36}, {42, -44}, {14, 40}, {108, -22}, {-8, -62}, {84, 44}, {92, -66}});

}  // namespace

Placement camp_placement(const CampView& camp, vec2 window) {
  const Rect stage{camp.stage.min * window, camp.stage.max * window};
  const vec2 fit = stage.size() / kClearing;
  const float scale = std::max(0.05F, std::min(fit.x, fit.y));
  return {stage.centre() + vec2(-0.5F, 0.5F) * kClearing * scale, {scale, 0}, {0, -scale}};
}

GnomePosition gnome_position(const CampView& camp, std::size_t gnome) {
  const GnomeActivity activity = camp.gnomes.at(gnome).activity;
  std::size_t before = 0;
  for (std::size_t i = 0; i < gnome; ++i) before += camp.gnomes[i].activity == activity ? 1U : 0U;
  if (activity == GnomeActivity::waiting) {
    const std::size_t ring = before / kFireSeats.size();
    const vec2 seat =
        kFireSeats.at(before % kFireSeats.size()) * (1 + 0.3F * static_cast<float>(ring));
    return {kFirePlace + seat, seat.x > 0 ? -1.0F : 1.0F};
  }
  const Post& post = kPosts.at(static_cast<std::size_t>(activity));
  const vec2 place = post.place + post.next * static_cast<float>(before);
  if (post.beat == 0) return {place, post.facing};
  // Neighbours walk nearly in step, so that they keep their distance.
  const float phase =
      camp.time * 0.5F + 2.1F * static_cast<float>(activity) + 0.6F * static_cast<float>(before);
  return {place + vec2(post.beat * std::sin(phase), 0), std::cos(phase) < 0 ? -1.0F : 1.0F, true};
}

vec2 plot_place(int plot) {
  const int row = plot / kFieldColumns;
  return vec2(52, 36) + vec2(35, 0) * static_cast<float>(plot % kFieldColumns) +
         vec2(4, 27) * static_cast<float>(row);
}

Color hat_color(std::size_t gnome) {
  constexpr std::array kHats{rgb(0xF0483C), rgb(0x4A94FF), rgb(0xFFC233), rgb(0xB070F0),
                             rgb(0x2FD0B8), rgb(0xFF8A30), rgb(0xFF7AB0)};
  return kHats.at(gnome % kHats.size());
}

}  // namespace plusone::view
