#include "ui/panels/stats/misses_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/fight_colours.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::ui {
namespace {

// Its ground is a bar of how far out the press fell. Returns whether it was clicked.
bool draw_miss_row(const analysis::Miss& miss, Duration worst, Point size, const StatsView& view) {
  const bool pressed = ImGui::Button("##watch", to_imgui(size));
  const Box box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
  const Canvas canvas = Canvas::in_window();
  const ImU32 ink = verdict_colour(miss.attempt.verdict);
  const auto share = static_cast<float>(std::abs(to_seconds(miss.by()) / to_seconds(worst)));
  canvas.fill(box.span(0, share), faded(ink, 0.2F), 4);
  const auto is_this = [&miss](const analysis::Miss& other) { return other.is_same_as(miss); };
  if (view.visited != nullptr && is_this(*view.visited)) canvas.outline(box, colour::kGold, 4);

  const Box inner{box.min + Point(7, 3), box.max - Point(7, 3)};
  canvas.text(inner.min, verdict_text(miss.attempt), {Font::body, colour::kText});
  if (std::ranges::any_of(view.mended, is_this))
    canvas.text(inner.point({1, 0}) + Point(0, 2), "landed",
                {Font::small, colour::kGold, anchor::kTopRight});
  const Box when =
      canvas.text(inner.max, clock_text(miss.pressed_at()), {Font::small, colour::kMuted, {1, 1}});
  const std::string speed = miss.speed == 1 ? "" : fmt::format(" at {:g}×", miss.speed);
  canvas.text(inner.point({0, 1}),
              fitted(fmt::format("{}{}, {}", miss.title, speed, display_name(miss.weapon)),
                     Font::small, when.min.x - inner.min.x - 6),
              {Font::small, colour::kMuted, {0, 1}});
  if (view.options.source.kind == StatsSource::Kind::all_recordings)
    tooltip(std::filesystem::path(miss.recording).stem().string());
  return pressed;
}

}  // namespace

std::optional<MissChoice> draw_misses_page(std::span<const analysis::Miss> misses,
                                           const StatsView& view) {
  constexpr float kRetryWidth = 62;
  constexpr float kRowHeight = 40;
  if (misses.empty()) {
    note("No press has been early or late. Those that are show here, the worst first.");
    return std::nullopt;
  }
  note("Click a miss to watch it. Retry loops its moment until you land it.");
  std::optional<MissChoice> chosen;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {3, 3});
  const Point size(ImGui::GetContentRegionAvail().x - kRetryWidth - 3, kRowHeight);
  for (std::size_t place = 0; place < misses.size(); ++place) {
    const IdScope id(place);
    if (draw_miss_row(misses[place], misses.front().by(), size, view)) chosen = {place, false};
    ImGui::SameLine();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (kRowHeight - ImGui::GetFontSize()) / 2});
    if (button("Retry", Emphasis::plain, kRetryWidth)) chosen = {place, true};
    ImGui::PopStyleVar();
  }
  ImGui::PopStyleVar();
  return chosen;
}

}  // namespace plusone::ui
