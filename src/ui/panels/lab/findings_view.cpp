#include "ui/panels/lab/findings_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

// The right edges of the table's columns, as shares of its width.
constexpr float kBeforeColumn = 0.58F;
constexpr float kNowColumn = 0.79F;
constexpr float kChangeColumn = 1;

// Whether more is better is the designer's to say, so a colour only gives the direction. A change
// that could be luck has none.
ImU32 colour_of_change(const std::optional<lab::Interval>& change) {
  if (change && change->low > 0) return colour::kEarly;
  return change && change->high < 0 ? colour::kLate : colour::kMuted;
}

void draw_progress(const LabFindings& findings, bool is_current) {
  const Box row = reserve({0, 26});
  const Canvas canvas = Canvas::in_window();
  const Box runs =
      canvas.text(row.point({1, 0}) + Point(0, 2), fmt::format("{} runs", findings.runs),
                  {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kTopRight});
  canvas.text_within({row.min, {runs.min.x - 6, row.max.y}}, row.min, findings.title,
                     {.font = Font::bold});
  const Box track{{row.min.x, row.max.y - 3}, row.max};
  const float done = static_cast<float>(findings.runs) / static_cast<float>(findings.runs_planned);
  canvas.fill(track, colour::kControl, 1.5F);
  canvas.fill(track.span(0, done), is_current ? colour::kDeepGold : colour::kLine, 1.5F);
}

// A rate on a track from none to all, with its interval round it.
void draw_rate(std::string_view name, const std::optional<lab::Interval>& rate, ImU32 ink) {
  const Box row = reserve({0, 16});
  if (!rate) return;
  const Canvas canvas = Canvas::in_window();
  const Box track = Box{row.point({0.16F, 0.2F}), row.point({0.62F, 0.8F})};
  const auto mean = static_cast<float>(rate->mean);
  canvas.text(row.point({0, 0.5F}), name,
              {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kLeft});
  canvas.fill(track, colour::kInk, 2);
  canvas.fill(track.span(0, mean), faded(ink, 0.3F), 2);
  canvas.fill(track.span(static_cast<float>(rate->low), static_cast<float>(rate->high)),
              faded(ink, 0.7F));
  canvas.line(track.point({mean, -0.25F}), track.point({mean, 1.25F}), ink, 2);
  canvas.text(row.point({1, 0.5F}), lab::range_text(rate, lab::Scale::share),
              {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kRight});
}

void draw_headline(const Finding& wins, float strength) {
  const Box row = reserve({0, 54});
  const Canvas canvas = Canvas::in_window();
  const TextStyle caption{.font = Font::small, .colour = colour::kMuted};
  canvas.text(row.min, wins.metric.title(), caption);
  canvas.text(
      row.point({0, 0.66F}), lab::mean_text(wins.now, lab::Scale::share),
      {.font = Font::display, .colour = faded(colour::kGold, strength), .anchor = anchor::kLeft});
  if (wins.change) {
    const TextStyle right{
        .font = Font::small, .colour = colour::kMuted, .anchor = anchor::kTopRight};
    canvas.text(row.point({1, 0}), "from " + lab::mean_text(wins.before, lab::Scale::share), right);
    canvas.text(row.point({1, 0.5F}),
                lab::mean_text(wins.change, lab::Scale::share_change) + " points",
                {.font = Font::title,
                 .colour = faded(colour_of_change(wins.change), strength),
                 .anchor = anchor::kRight});
    canvas.text(row.point({1, 0.74F}), lab::range_text(wins.change, lab::Scale::share_change),
                right);
  }
  draw_rate("Before", wins.before ? wins.before : wins.now, faded(colour::kMuted, strength));
  draw_rate("Now", wins.now, faded(colour::kGold, strength));
}

void draw_table_head() {
  const Box row = reserve({0, 14});
  const TextStyle style{.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kRight};
  Canvas::in_window().text(row.point({kBeforeColumn, 0.6F}), "Before", style);
  Canvas::in_window().text(row.point({kNowColumn, 0.6F}), "Now", style);
  Canvas::in_window().text(row.point({kChangeColumn, 0.6F}), "Change", style);
}

void draw_table_row(const Finding& finding, float strength) {
  const Box row = reserve({0, 27});
  const Canvas canvas = Canvas::in_window();
  const lab::Metric& metric = finding.metric;
  const auto cell = [&](float column, const std::optional<lab::Interval>& figure, lab::Scale scale,
                        ImU32 ink) {
    canvas.text(row.point({column, 0}), lab::mean_text(figure, scale),
                {.colour = faded(ink, strength), .anchor = anchor::kTopRight});
    canvas.text(row.point({column, 0.6F}), lab::margin_text(figure, metric),
                {.font = Font::caption,
                 .colour = faded(colour::kMuted, 0.8F),
                 .anchor = anchor::kTopRight});
  };
  canvas.line(row.point({0, -0.06F}), row.point({1, -0.06F}), faded(colour::kLine, 0.6F));
  canvas.text(row.point({0, 0.5F}), metric.title(), {.anchor = anchor::kLeft});
  cell(kBeforeColumn, finding.before, metric.scale(), colour::kMuted);
  cell(kNowColumn, finding.now, metric.scale(), colour::kText);
  cell(kChangeColumn, finding.change, metric.change_scale(), colour_of_change(finding.change));
}

}  // namespace

void draw_findings(const LabFindings& findings, bool is_current) {
  const float strength = is_current ? 1 : 0.7F;
  draw_progress(findings, is_current);
  draw_headline(findings.figures.front(), strength);
  draw_table_head();
  for (const Finding& finding : std::span(findings.figures).subspan(1)) {
    draw_table_row(finding, strength);
  }
  for (const std::string& caution : findings.cautions) {
    // A key keeps its spelling.
    const bool opens_with_key = caution.find('.') < caution.find(' ');
    text((opens_with_key ? caution : capitalised(caution)) + '.', colour::kLate, Font::small);
  }
}

void draw_changed_values(std::span<const ChangedValue> changes) {
  constexpr std::size_t kRows = 2;
  constexpr std::size_t kMostInTip = 30;
  const float pitch = font_size(Font::small) + 2;
  const Box box = reserve({0, kRows * pitch});
  const Canvas canvas = Canvas::in_window();
  const TextStyle muted{.font = Font::small, .colour = colour::kMuted};
  if (changes.empty()) {
    canvas.text(box.min, "Change a tuning value, and its effect shows here.", muted);
    return;
  }
  const std::size_t listed = changes.size() > kRows ? kRows - 1 : changes.size();
  Point corner = box.min;
  for (const ChangedValue& change : changes.first(listed)) {
    const Box values =
        canvas.text({box.max.x, corner.y}, fmt::format("{} to {}", change.before, change.now),
                    {.font = Font::small, .anchor = anchor::kTopRight});
    canvas.text_within({box.min, {values.min.x - 6, box.max.y}}, corner, change.key, muted);
    corner.y += pitch;
  }
  if (listed < changes.size()) {
    canvas.text(corner, fmt::format("and {} more", changes.size() - listed), muted);
  }
  if (!ImGui::IsItemHovered()) return;
  std::string tip;
  for (const ChangedValue& change : changes.first(std::min(changes.size(), kMostInTip))) {
    tip += fmt::format("{}{}: {} to {}", tip.empty() ? "" : "\n", change.key, change.before,
                       change.now);
  }
  tooltip(tip);
}

}  // namespace plusone::ui
