#include "ui/panels/replay/recordings_panel.hpp"

#include <fmt/format.h>

#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr float kRecordingRowHeight = 50;

std::string recording_summary(const replay::RecordingInfo& info) {
  if (!info.problem.empty()) return "Cannot be opened";
  const std::string venue = display_name(name_of(info.venue));
  if (!info.totals) return venue + " · still running, or cut short";
  if (info.totals->attempts == 0) return venue + " · no attempts";
  return fmt::format("{} · {} of {} extended", venue, info.totals->extended, info.totals->attempts);
}

bool recording_row(const replay::RecordingInfo& info, bool marked) {
  const IdScope id(info.path.string());
  const Box row = Box::at(to_point(ImGui::GetCursorScreenPos()),
                          {ImGui::GetContentRegionAvail().x, kRecordingRowHeight});
  const bool pressed = ImGui::Button("##open", to_imgui(row.size()));
  if (!ImGui::IsItemVisible()) return pressed;
  tooltip(info.problem);

  const Canvas canvas = Canvas::in_window();
  const Box inner{row.min + Point(10, 7), row.max - Point(10, 7)};
  const Box length =
      canvas.text(inner.point({1, 0}), info.totals ? clock_text(info.totals->length) : "",
                  {.colour = colour::kMuted, .anchor = anchor::kTopRight});
  canvas.text_within({row.min, {length.min.x - 6, row.max.y}}, inner.min, info.path.stem().string(),
                     {.font = Font::bold, .colour = marked ? colour::kGold : colour::kText});
  canvas.text(
      inner.min + Point(0, 20), recording_summary(info),
      {.font = Font::small, .colour = info.problem.empty() ? colour::kMuted : colour::kBad});
  if (info.totals && info.totals->attempts > 0) {
    const Box track = Box::at(inner.max - Point(60, 11), {60, 6});
    canvas.fill(track, colour::kInk, 3);
    canvas.meter(
        track,
        static_cast<float>(info.totals->extended) / static_cast<float>(info.totals->attempts),
        colour::kGold);
  }
  return pressed;
}

}  // namespace

std::optional<std::filesystem::path> draw_recordings_panel(
    std::span<const replay::RecordingInfo> recordings, const std::filesystem::path& folder,
    const std::filesystem::path& last_opened, const Bindings& bindings) {
  std::optional<std::filesystem::path> chosen;
  if (recordings.empty()) {
    text(fmt::format("There are no recordings yet. {} starts one, and stops it again.",
                     bindings.label(Control::record)));
  }
  for (const replay::RecordingInfo& info : recordings) {
    if (recording_row(info, info.path == last_opened)) chosen = info.path;
  }
  section("Folder");
  note(folder.string());
  return chosen;
}

}  // namespace plusone::ui
