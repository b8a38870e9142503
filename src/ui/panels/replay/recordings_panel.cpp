#include "ui/panels/replay/recordings_panel.hpp"

#include <fmt/format.h>
#include <utility>

#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr float kRecordingRowHeight = 50;
constexpr float kRecordingButtonWidth = 70;
constexpr float kRecordingGap = 2;

std::string recording_summary(const replay::RecordingInfo& info) {
  if (!info.problem.empty()) return "Cannot be opened";
  const std::string venue = display_name(name_of(info.venue));
  if (!info.totals) return venue + " · still running, or cut short";
  if (info.totals->attempts == 0) return venue + " · no attempts";
  return fmt::format("{} · {} of {} {}", venue, info.totals->extended, info.totals->attempts,
                     info.totals->declared > 0 ? "landed" : "extended");
}

bool recording_row(const replay::RecordingInfo& info, bool marked) {
  const Box row = Box::at(to_point(ImGui::GetCursorScreenPos()),
                          {ImGui::GetContentRegionAvail().x - kRecordingButtonWidth - kRecordingGap,
                           kRecordingRowHeight});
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
    const Box track = Box::at(inner.max - Point(36, 11), {36, 6});
    canvas.fill(track, colour::kInk, 3);
    canvas.meter(
        track,
        static_cast<float>(info.totals->extended) / static_cast<float>(info.totals->attempts),
        colour::kGold);
  }
  return pressed;
}

std::optional<RecordingsIntent::Kind> recording_buttons(const RecordingsView& view, bool doomed) {
  using Kind = RecordingsIntent::Kind;
  std::optional<Kind> asked;
  bool follows_focus = ImGui::IsItemFocused();
  const auto offer = [&](Kind kind, const char* place, std::string_view label, ImU32 ink) {
    const float height = (kRecordingRowHeight - kRecordingGap) / 2;
    if (ImGui::Button(place, {kRecordingButtonWidth, height})) asked = kind;
    if (std::exchange(follows_focus, false)) imgui_versions::catch_right_arrow();
    const Box box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
    Canvas::in_window().text(box.centre(), label,
                             {.font = Font::small, .colour = ink, .anchor = anchor::kCentre});
  };
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, kRecordingGap));
  // "Keep" takes the place of "Delete", so that a double click deletes nothing.
  if (doomed) {
    offer(Kind::remove, "##upper", "Sure?", colour::kBad);
    offer(Kind::keep, "##lower", "Keep", colour::kText);
  } else {
    offer(view.folder ? Kind::open : Kind::download, "##upper", view.folder ? "Watch" : "Download",
          colour::kText);
    offer(Kind::ask_to_delete, "##lower", "Delete", colour::kMuted);
  }
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  return asked;
}

}  // namespace

std::optional<RecordingsIntent> draw_recordings_panel(const RecordingsView& view,
                                                      const Bindings& bindings) {
  std::optional<RecordingsIntent> intent;
  if (view.recordings.empty()) {
    text(fmt::format("There are no recordings yet. {} starts one, and stops it again.",
                     bindings.label(Control::record)));
  }
  for (const replay::RecordingInfo& info : view.recordings) {
    const IdScope id(info.path.string());
    if (recording_row(info, info.path == view.last_opened)) {
      intent = RecordingsIntent{RecordingsIntent::Kind::open, info.path};
    }
    ImGui::SameLine(0, kRecordingGap);
    if (const auto kind = recording_buttons(view, info.path == view.doomed)) {
      intent = RecordingsIntent{*kind, info.path};
    }
  }
  if (view.folder) {
    section("Folder");
    note(view.folder->string());
  } else if (button("Open a file…", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    intent = RecordingsIntent{RecordingsIntent::Kind::pick_files};
  }
  note("Drop a recording on the game to add it here.");
  return intent;
}

}  // namespace plusone::ui
