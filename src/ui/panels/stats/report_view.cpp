#include "ui/panels/stats/report_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/stats/summary_text.hpp"
#include "ui/hud/press_strip.hpp"
#include "ui/kit/plot.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

struct Tile {
  std::string value;
  std::string name;
  ImU32 colour = colour::kText;
};

void draw_tiles(const std::array<Tile, 3>& tiles) {
  const Box row = reserve({0, 50});
  const Canvas canvas = Canvas::in_window();
  const float width = (row.width() - 8) / 3;
  Point corner = row.min;
  for (const Tile& tile : tiles) {
    const Box box = Box::at(corner, {width, row.height()});
    canvas.fill(box, faded(colour::kControl, 0.7F), 6);
    canvas.text(box.point({0.5F, 0.34F}), tile.value, {Font::title, tile.colour, anchor::kCentre});
    canvas.text(box.point({0.5F, 0.76F}), tile.name,
                {Font::small, colour::kMuted, anchor::kCentre});
    corner.x += width + 4;
  }
}

std::string rounded(std::optional<double> value, bool with_sign) {
  if (!value) return "-";
  return with_sign ? fmt::format("{:+}", std::lround(*value)) : std::to_string(std::lround(*value));
}

// A name, then four figures.
void draw_table_line(const Box& box, const std::array<std::string, 5>& cells, ImU32 colour) {
  constexpr std::array<float, 4> kFromRight{142, 84, 38, 0};
  const Canvas canvas = Canvas::in_window();
  for (std::size_t column = 0; column < kFromRight.size(); ++column) {
    canvas.text(box.point({1, 0.5F}) - Point(kFromRight.at(column) + 4, 0), cells.at(column + 1),
                {Font::small, colour, anchor::kRight});
  }
  canvas.text_within({box.min, {box.max.x - kFromRight[0] - 28, box.max.y}},
                     box.point({0, 0.5F}) + Point(4, 0), cells[0],
                     {Font::small, colour, anchor::kLeft});
}

void draw_table_head(std::string_view title) {
  section(title);
  draw_table_line(reserve({0, 14}), {"", "Tries", "Landed", "Mean", "SD"}, colour::kMuted);
}

// The row's ground is a bar of its success rate.
void draw_table_row(std::string name, const analysis::Summary& summary) {
  const Box box = reserve({0, 18});
  if (!ImGui::IsItemVisible()) return;
  const auto success = static_cast<float>(summary.success_share().value_or(0));
  Canvas::in_window().fill(box, faded(colour::kControl, 0.5F), 3);
  if (success > 0) Canvas::in_window().fill(box.span(0, success), faded(colour::kGood, 0.16F), 3);
  draw_table_line(
      box,
      {std::move(name), std::to_string(summary.attempts), percent(summary.success_share()),
       rounded(summary.error_ms.mean, true), rounded(summary.error_ms.sd, false)},
      colour::kText);
}

void draw_groups(std::string_view title, const std::vector<analysis::GroupRow>& rows) {
  if (rows.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3});
  draw_table_head(title);
  for (const analysis::GroupRow& row : rows) {
    draw_table_row(display_name(row.name), row.summary);
    tooltip("Landed " + analysis::rate_in_words(row.summary.success()));
  }
  ImGui::PopStyleVar();
}

void draw_causes(const analysis::Summary& summary) {
  const std::vector<analysis::Cause> causes = analysis::causes_of(summary);
  if (causes.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3});
  section(analysis::words_for(summary).misses);
  const Canvas canvas = Canvas::in_window();
  for (const analysis::Cause& cause : causes) {
    const Box box = reserve({0, 18});
    const ImU32 ink = mark_colour(analysis::mark_of({.verdict = cause.verdict}));
    const auto share = static_cast<float>(*analysis::share(cause.count, causes.front().count));
    canvas.fill(box.span(0, share), faded(ink, 0.2F), 3);
    const Box title = canvas.text(box.point({0, 0.5F}) + Point(4, 0), cause.title,
                                  {Font::small, colour::kText, anchor::kLeft});
    canvas.text({title.max.x + 4, title.min.y}, cause.detail, {Font::small, colour::kMuted});
    canvas.text(box.point({1, 0.5F}) - Point(4, 0), std::to_string(cause.count),
                {Font::small, colour::kText, anchor::kRight});
  }
  ImGui::PopStyleVar();
}

struct Estimate {
  double value{};
  Extent reach;
};

// One for each recording that has it.
void draw_estimates(const std::vector<std::optional<Estimate>>& estimates, Extent up,
                    ImU32 colour) {
  const Plot plot(reserve({0, 130}), {0.5, static_cast<double>(estimates.size()) + 0.5}, up);
  plot.tick_up(4);
  plot.tick_across(7);
  const Canvas canvas = Canvas::in_window();
  std::optional<Point> last;
  double place = 0;
  for (const auto& estimate : estimates) {
    ++place;
    if (!estimate) continue;
    const Point at = plot.at(place, estimate->value);
    canvas.line(plot.at(place, estimate->reach.low), plot.at(place, estimate->reach.high),
                faded(colour, 0.3F), 4);
    if (last) canvas.line(*last, at, colour, 1.5F);
    canvas.disc(at, 3, colour);
    last = at;
  }
}

}  // namespace

void draw_histogram(const Box& box, const analysis::Histogram& histogram,
                    const analysis::WindowRange& windows, const HistogramAxis& up) {
  const double top = up.top;
  const Plot plot(box, {histogram.from_ms, histogram.to_ms()}, {0, top});
  const Canvas canvas = Canvas::in_window();
  for (const Window& window : {windows.outer, windows.inner}) {
    canvas.fill(plot.area({histogram.clamped_ms(window.open), histogram.clamped_ms(window.close)},
                          {0, top}),
                faded(colour::kGood, 0.09F));
  }
  plot.tick_up(3, up.unit);
  plot.tick_across(6);
  for (std::size_t bin = 0; bin < histogram.bins.size(); ++bin) {
    double base = 0;
    for (const analysis::Mark mark : every<analysis::Mark>()) {
      const double count = up.per_press * static_cast<double>(histogram.bins[bin][mark]);
      if (count == 0) continue;
      const Box bar =
          plot.area({histogram.edge_ms(bin), histogram.edge_ms(bin + 1)}, {base, base + count});
      canvas.fill({bar.min, bar.max - Point(1, 0)}, mark_colour(mark));
      base += count;
    }
  }
}

void draw_error_histogram(const analysis::Report& report, float height) {
  const Box box = reserve({0, height});
  if (!report.windows) return;
  const double top = std::max(1.1 * static_cast<double>(report.histogram.tallest()), 3.3);
  draw_histogram(box, report.histogram, *report.windows, {.top = top});
  tooltip("Each press minus the window's centre, in ms. " +
          analysis::bands_in_words(*report.windows) +
          (report.overall.of_n_plus_one ? " Gold is perfect, green extended" : " Green is a hit") +
          ", blue early, orange late.");
}

void draw_report_summary(const analysis::Report& report) {
  const analysis::Summary& summary = report.overall;
  if (report.hands != std::vector{analysis::PlayedBy::person}) {
    text("Played by " + analysis::players_in_words(report.hands), colour::kGold, Font::small);
  }
  // Only N+1 has a perfect mark.
  const Tile second = summary.of_n_plus_one
                          ? Tile{percent(summary.perfect_share()), "perfect", colour::kGold}
                          : Tile{std::to_string(summary.finishers), "openings"};
  draw_tiles({{{percent(summary.success_share()),
                fmt::format("{} of {}", summary.extended(), summary.attempts), colour::kGood},
               second,
               {std::to_string(summary.current_streak),
                fmt::format("streak, best {}", summary.longest_streak)}}});
  if (summary.attempts > 0) {
    note("Landed " + analysis::rate_in_words(summary.success()));
  }
  if (report.windows) {
    const std::optional<double> margin = summary.error_ms.margin();
    section("Error from the centre, ms");
    draw_tiles({{{rounded(summary.error_ms.mean, true),
                  margin ? "mean, ± " + rounded(margin, false) : "mean"},
                 {rounded(summary.error_ms.median, true), "median"},
                 {rounded(summary.error_ms.sd, false), "SD"}}});
    draw_error_histogram(report, 104);
  }
  draw_causes(summary);
  if (summary.n_plus_two.tried > 0) {
    section("N+2");
    text(analysis::n_plus_two_in_words(summary.n_plus_two), colour::kText, Font::small);
  }
  draw_groups("By weapon", report.weapons);
  draw_groups("By window width", report.widths);
  draw_groups("At other speeds, kept apart", report.other_speeds);
}

void draw_report_trend(const analysis::Report& report) {
  constexpr std::size_t kMostShown = 40;
  const auto rows = std::span(report.sessions).last(std::min(report.sessions.size(), kMostShown));
  std::vector<std::optional<Estimate>> successes(rows.size());
  std::vector<std::optional<Estimate>> errors(rows.size());
  double reach = 10;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const analysis::Summary& summary = rows[index].summary;
    if (const auto rate = summary.success()) {
      successes[index] = {100 * rate->mean, {100 * rate->low, 100 * rate->high}};
    }
    if (const auto mean = summary.error_ms.mean) {
      const double sd = summary.error_ms.sd.value_or(0);
      errors[index] = {*mean, {*mean - sd, *mean + sd}};
      reach = std::max(reach, 1.1 * (std::abs(*mean) + sd));
    }
  }
  section("Landed, %, by recording");
  draw_estimates(successes, {0, 100}, colour::kGood);
  tooltip("Oldest first. Each bar is the 95% interval.");
  section("Mean error, ms");
  draw_estimates(errors, {-reach, reach}, colour::kEarly);
  tooltip("Late is up. Each bar is one standard deviation either way.");

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3});
  draw_table_head("Newest first, in UTC");
  for (std::size_t left = rows.size(); left > 0; --left) {
    const analysis::SessionRow& row = rows[left - 1];
    constexpr std::size_t kYear = 5;
    const std::string date = short_date(row.started);
    draw_table_row(date.size() > kYear ? date.substr(kYear) : "Undated", row.summary);
    tooltip(row.name);
  }
  ImGui::PopStyleVar();
}

}  // namespace plusone::ui
