#include "ui/panels/moves/frames_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr std::array kFrameHeadings{"Startup", "Recov.", "Stun", "On hit", "Block"};
constexpr float kFrameNameShare = 0.27F;
constexpr float kFrameRowHeight = 20;
constexpr std::string_view kDoesNotApply = "–";

struct FrameCell {
  std::string words;
  ImU32 colour = colour::kText;
};

// Times in the unit that the user has chosen.
struct FrameWords {
  analysis::FrameCounter counter;
  bool in_frames;

  FrameCell cell(std::optional<Duration> time) const {
    if (!time) return {std::string(kDoesNotApply), colour::kMuted};
    return {in_frames ? fmt::to_string(counter.frames(*time))
                      : fmt::format("{:.0f}", to_milliseconds(*time))};
  }

  FrameCell cell(std::optional<analysis::Advantage> advantage) const {
    if (!advantage) return {std::string(kDoesNotApply), colour::kMuted};
    const std::int64_t figure =
        in_frames ? counter.frames(*advantage) : std::llround(to_milliseconds(advantage->time()));
    if (figure == 0) return {"0"};
    return {fmt::format("{:+}", figure), figure > 0 ? colour::kGood : colour::kBad};
  }

  std::string with_unit(const std::string& figure) const {
    return figure + (in_frames ? " f" : " ms");
  }

  std::string span(Window window) const {
    const FrameRange frames = counter.inside(window);
    if (!in_frames) {
      return with_unit(fmt::format("{:.0f} to {:.0f}", to_milliseconds(window.open),
                                   to_milliseconds(window.close)));
    }
    return frames.count() > 0 ? with_unit(fmt::format("{} to {}", frames.first, frames.last))
                              : "between two frames";
  }
};

std::string frames_title(const Tuning& tuning, const analysis::MoveFrames& move) {
  return move.move == Move::attack ? fmt::format("Hit {}", move.chain + 1)
                                   : move_title(tuning, move.move);
}

void draw_frame_cells(Box row, std::span<const FrameCell> cells) {
  const float share = (1 - kFrameNameShare) / static_cast<float>(cells.size());
  float right = kFrameNameShare;
  for (const FrameCell& cell : cells) {
    right += share;
    Canvas::in_window().text(row.point({right, 0.5F}) - Point(4, 0), cell.words,
                             {Font::small, cell.colour, anchor::kRight});
  }
}

void draw_other_figures(const Tuning& tuning, const FrameWords& words,
                        const analysis::MoveFrames& move) {
  const auto show = [&](std::string_view name, const auto& figure) {
    const FrameCell cell = words.cell(figure);
    if (figure) readout(name, words.with_unit(cell.words), cell.colour);
  };
  section(frames_title(tuning, move));
  if (!move.note.empty()) text("It " + move.note + '.', colour::kLate, Font::small);
  for (const analysis::MoveWindow& window : move.windows)
    readout(window_title(tuning, window.id) + " window", words.span(window.edges), colour::kGold);
  if (move.invulnerable) readout("Invulnerable", words.span(*move.invulnerable));
  if (move.reach) readout("Reach", fmt::format("{:g} m", *move.reach));
  if (move.cost) readout("Cost", fmt::format("{} stamina", *move.cost));
  show("Against a stance", move.on_stance);
  show("Charge", move.charge);
  show("Wind-up", move.wind_up);
  show("Flight", move.flight);
  show("Stance", move.stance);
  show("Cooldown", move.cooldown);
}

}  // namespace

void FramesPage::draw(const SharedTuning& tuning, WeaponId in_hand, float foot) {
  constexpr float kLeastHeight = 110;
  if (tuning != measured_) measure(tuning);
  const Moveset& moveset = draw_chooser(in_hand);
  const auto moves = std::span(rows_).subspan(moveset.first, moveset.count);
  imgui_versions::begin_flat_child(
      "##frames", {0, std::max(ImGui::GetContentRegionAvail().y - foot, kLeastHeight)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 0});
  selected_ = std::min(selected_, moves.size() - 1);
  draw_table(moves);
  ImGui::PopStyleVar();
  ImGui::Spacing();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  draw_other_figures(*tuning, {analysis::FrameCounter(*tuning), in_frames_}, moves[selected_]);
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void FramesPage::measure(const SharedTuning& tuning) {
  measured_ = tuning;
  rows_ = analysis::measure_frames(*tuning);
  movesets_.clear();
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const analysis::MoveFrames& move = rows_[index];
    const UnitSpec& unit = tuning->units[move.unit];
    const bool continues =
        index > 0 && rows_[index - 1].unit == move.unit && rows_[index - 1].weapon == move.weapon;
    if (!continues) {
      movesets_.push_back(
          {unit.name == kHeroUnit ? tuning->weapons[move.weapon].title : unit.title, index});
    }
    ++movesets_.back().count;
  }
}

const FramesPage::Moveset& FramesPage::draw_chooser(WeaponId in_hand) {
  constexpr float kGap = 3;
  std::vector<std::string> titles;
  std::ranges::transform(movesets_, std::back_inserter(titles), &Moveset::title);
  // The weapons come first, in the order of their ids.
  const std::size_t current =
      std::min(chosen_.value_or(static_cast<std::size_t>(in_hand)), titles.size() - 1);
  const auto picked = dropdown_field(titles, current, ImGui::GetContentRegionAvail().x / 2);
  if (picked) chosen_ = picked;
  ImGui::SameLine(0, kGap);
  const IdScope id("unit");
  const std::vector<std::string> units{
      fmt::format("{:g} fps", analysis::FrameCounter(*measured_).fps()), "ms"};
  if (const auto unit = segments(units, in_frames_ ? 0 : 1)) in_frames_ = unit == 0U;
  return movesets_[current];
}

void FramesPage::draw_table(std::span<const analysis::MoveFrames> moves) {
  const FrameWords words{analysis::FrameCounter(*measured_), in_frames_};
  std::vector<FrameCell> headings;
  headings.reserve(kFrameHeadings.size());
  for (const char* heading : kFrameHeadings) headings.push_back({heading, colour::kMuted});
  draw_frame_cells(reserve({0, kFrameRowHeight}), headings);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const analysis::MoveFrames& move = moves[index];
    const IdScope id(index);
    if (ImGui::Selectable("##move", index == selected_, 0, {0, kFrameRowHeight})) selected_ = index;
    const Box row{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
    ImGui::PushClipRect(to_imgui(row.min), to_imgui(row.point({kFrameNameShare + 0.06F, 1})), true);
    Canvas::in_window().text(
        row.point({0, 0.5F}) + Point(4, 0), frames_title(*measured_, move),
        {Font::small, move.note.empty() ? colour::kText : colour::kLate, anchor::kLeft});
    ImGui::PopClipRect();
    draw_frame_cells(
        row, std::array{words.cell(move.startup), words.cell(move.recovery), words.cell(move.stun),
                        words.cell(move.on_hit), words.cell(move.on_block)});
  }
}

}  // namespace plusone::ui
