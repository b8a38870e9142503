#include "ui/panels/tuning/share_page.hpp"

#include <fmt/format.h>

#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

// More would slow every frame, and `plusone content diff` lists them all.
constexpr std::size_t kMostDiffRows = 200;

void draw_exports(const TuningView& view, TuningIntents& intents) {
  constexpr float kWidth = 96;
  constexpr float kGap = 3;
  const ExportView& exports = view.exports;
  const IdScope id("exports");
  const float rest = ImGui::GetContentRegionAvail().x - kWidth - kGap;
  if (const auto choice = dropdown_field(exports.labels, exports.chosen, rest))
    intents.emplace_back(ChooseExport{*choice});
  ImGui::SameLine(0, kGap);
  if (button(view.in_page ? "Download" : "Write", Emphasis::plain, kWidth))
    intents.emplace_back(TuningAction::export_files);
  note(exports.is_busy ? "Working…" : exports.note);
}

std::string change_in_words(const io::Difference& row) {
  const auto words = [](const Value& value) {
    const double* number = std::get_if<double>(&value);
    if (number != nullptr) return fmt::format("{:.9g}", *number);
    return value == unset_value() ? "none" : to_text(value);
  };
  if (!row.a || !row.b) return words(row.a ? *row.a : *row.b);
  return fmt::format("{} to {}", words(*row.a), words(*row.b));
}

// The change goes on a line of its own if the two do not fit side by side.
void draw_difference(const io::Difference& row) {
  const std::string change = change_in_words(row);
  const float room = ImGui::GetContentRegionAvail().x - text_size(change, Font::small).x;
  text(row.key, colour::kMuted, Font::small);
  if (text_size(row.key, Font::small).x + 12 < room) ImGui::SameLine();
  const float slack = ImGui::GetContentRegionAvail().x - text_size(change, Font::small).x - 2;
  if (slack > 0) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + slack);
  const ImU32 one_sided = row.b ? colour::kGood : colour::kBad;
  text(change, row.a && row.b ? colour::kText : one_sided, Font::small);
}

void draw_diff(const TuningView& view, TuningIntents& intents) {
  intents.emplace_back(TuningAction::show_diff);
  const float width = (ImGui::GetContentRegionAvail().x - 36) / 2;
  for (const std::size_t side : {1U, 0U}) {
    const IdScope id(side);
    if (const auto choice = dropdown_field(view.choices, view.chosen.at(side), width))
      intents.emplace_back(ChooseSide{side, *choice});
    if (side == 0) break;
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    note("to");
    ImGui::SameLine();
  }
  if (view.diff == nullptr) return;
  draw_status_line(view.diff->summary);
  const std::span<const io::Difference> rows = view.diff->rows;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 2});
  for (const io::Difference& row : rows.first(std::min(rows.size(), kMostDiffRows)))
    draw_difference(row);
  ImGui::PopStyleVar();
  if (rows.size() > kMostDiffRows) note(fmt::format("And {} more.", rows.size() - kMostDiffRows));
}

}  // namespace

void draw_share_page(const TuningView& view, TuningIntents& intents) {
  const auto offer = [&intents](TuningAction action, std::string_view label) {
    if (button(label, Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
      intents.emplace_back(action);
    }
  };
  section("Send these values");
  offer(TuningAction::copy_link, "Copy a link");
  if (view.in_page) offer(TuningAction::download, "Download a file");
  note("Only what differs from the defaults is sent.");
  section("Try someone else's");
  offer(TuningAction::paste_link, "Paste a link");
  if (view.in_page) offer(TuningAction::pick_files, "Open a file…");
  note("Or drop a file or a table on the game. Your saved tuning stays as it is until you save.");
  section("Export");
  draw_exports(view, intents);
  if (!view.status.words.empty()) {
    text(view.status.words, view.status.is_error ? colour::kBad : colour::kGood, Font::small);
  }
  section("What differs");
  draw_diff(view, intents);
}

}  // namespace plusone::ui
