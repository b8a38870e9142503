#include "ui/screens/adventure/record_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"
#include "base/random.hpp"
#include "base/words.hpp"
#include "meta/camp/titles.hpp"
#include "sim/match/window_drill.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr std::size_t kMostRecordCards = 4;
constexpr float kRecordGap = 12;
constexpr float kTallestRecordCard = 430;
constexpr float kRecordTileHeight = 70;
// Half the width of the chart of errors.
constexpr double kErrorAxisMs = 300;
constexpr std::chrono::milliseconds kRollCallBeat{450};

std::int64_t total_of(const TimingRecord& record, std::int64_t WindowRecord::*member) {
  std::int64_t total = 0;
  for (const auto& [name, window] : record.windows) add_to(total, window.*member);
  return total;
}

void draw_rate_bar(const Canvas& canvas, const Box& track, const analysis::Rate& rate) {
  canvas.fill(track, colour::kControl, 3);
  canvas.fill(track.span(static_cast<float>(rate.low), static_cast<float>(rate.high)),
              faded(colour::kGold, 0.55F), 3);
  const Point top = track.point({static_cast<float>(rate.mean), 0});
  canvas.line(top - Point(0, 3), top + Point(0, track.height() + 3), colour::kText, 2);
}

// The bell curve that has this bias and spread, round the window's centre.
void draw_error_curve(const Canvas& canvas, const Box& box, double bias, double spread) {
  constexpr int kStrips = 120;
  canvas.fill(box, faded(colour::kInk, 0.7F), 6);
  const Box plot{box.min + Point(8, 8), box.max - Point(8, 22)};
  const double width = std::max(spread, kErrorAxisMs / kStrips);
  for (int strip = 0; strip < kStrips; ++strip) {
    const float from = static_cast<float>(strip) / kStrips;
    const double error = (2 * (strip + 0.5) / kStrips - 1) * kErrorAxisMs;
    const auto height = static_cast<float>(std::exp(-0.5 * std::pow((error - bias) / width, 2)));
    canvas.fill({plot.point({from, 0.98F * (1 - height)}), plot.point({from + 1.0F / kStrips, 1})},
                faded(error < 0 ? colour::kEarly : colour::kLate, 0.85F));
  }
  canvas.line(plot.point({0.5F, 0}) - Point(0, 4), plot.point({0.5F, 1}) + Point(0, 4),
              colour::kText);
  canvas.text(plot.point({0, 1}) + Point(0, 3), "early", {Font::small, colour::kMuted});
  canvas.text(plot.max + Point(0, 3), "late", {Font::small, colour::kMuted, anchor::kTopRight});
}

void draw_window_card(const Canvas& canvas, const Box& box, const WindowRecord& window) {
  const bool enough = window.tries >= kFewestTriesToTell;
  const auto rate =
      analysis::rate(static_cast<std::size_t>(window.hits), static_cast<std::size_t>(window.tries));
  Box line = canvas.text(box.min, enough ? percent(rate.value().mean) : "–",
                         {Font::display, enough ? colour::kText : colour::kLine});
  const auto write = [&](const std::string& text, Font font, ImU32 ink) {
    line = canvas.text({box.min.x, line.max.y + 3}, text,
                       {.font = font, .colour = ink, .wrap_width = box.width()});
  };
  write(rate ? fmt::format("{} of {} in time", amount_text(window.hits), amount_text(window.tries))
             : "No tries yet",
        Font::bold, colour::kText);
  if (!enough) {
    return write(
        fmt::format("It takes {} tries to tell a rate, a bias or a spread.", kFewestTriesToTell),
        Font::small, colour::kMuted);
  }
  line = Box::at({box.min.x, line.max.y + 10}, {box.width(), 8});
  draw_rate_bar(canvas, line, rate.value());
  line.max.y += 3;
  write(fmt::format("95% interval: {} to {}", percent(rate->low), percent(rate->high)), Font::small,
        colour::kMuted);
  if (window.measured < kFewestTriesToTell) return;
  const Box chart{{box.min.x, line.max.y + 10}, box.max - Point(0, 44)};
  draw_error_curve(canvas, chart, window.bias_ms().value(), window.spread_ms().value());
  line.max.y = chart.max.y + 4;
  write(bias_text(window), Font::bold, colour::kText);
  write(fmt::format("Spread ±{:.0f} ms", window.spread_ms().value()), Font::small, colour::kMuted);
}

Box record_column(const Box& box, std::size_t index, std::size_t count) {
  const float pitch = (box.width() + kRecordGap) / static_cast<float>(count);
  return Box::at(box.min + Point(std::round(static_cast<float>(index) * pitch), 0),
                 {std::round(pitch - kRecordGap), box.height()});
}

void draw_record_totals(const Screen& screen, const Box& box, const Progress& progress) {
  const TimingRecord& record = progress.timing;
  const bool kept = record != TimingRecord{};
  const auto if_kept = [kept](const std::string& text) { return kept ? text : "–"; };
  const std::array<std::pair<const char*, std::string>, 4> totals{
      {{"Perfect hits", if_kept(amount_text(total_of(record, &WindowRecord::perfect)))},
       {"Longest combo", if_kept(counted(record.longest_combo, "hit"))},
       {"Adventures", amount_text(progress.runs)},
       {"Time in runs", if_kept(clock_text(record.played))}}};
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const Box inner = screen.panel(record_column(box, i, totals.size()), totals[i].first);
    screen.canvas().text(inner.min, totals[i].second, {Font::title});
  }
}

std::string epilogue_text(const Tuning& tuning) {
  const RouteSpec& last = tuning.routes.entries.back();
  return fmt::format(
      "The {} has fallen, and {} is quiet at last. Everyone whom you freed on the way has come out "
      "to meet you.\n\nAnyone can swing a sword. You learned when.",
      tuning.units[last.boss].title, last.title);
}

void draw_roll_call_line(const Canvas& canvas, const Box& line, const Tuning& tuning,
                         const Camp& camp, RouteId route, float opacity) {
  const UnitSpec& boss = tuning.units[tuning.routes[route].boss];
  canvas.disc(line.point({0, 0.5F}) + Point(5, 0), 5, faded(route_colour(route), opacity));
  canvas.text(line.point({0, 0.5F}) + Point(18, 0), boss.title,
              {Font::bold, faded(colour::kText, opacity), anchor::kLeft});
  const auto freed = std::ranges::find(camp.gnomes, boss.name, &Gnome::rescued_from);
  if (freed == camp.gnomes.end()) return;
  canvas.text(line.point({1, 0.5F}), fitted(freed->name + " is free", Font::body, line.width() / 2),
              {Font::body, faded(colour::kGood, opacity), anchor::kRight});
}

}  // namespace

std::string bias_text(const WindowRecord& window) {
  const analysis::Spread errors{.count = static_cast<std::size_t>(window.measured),
                                .sd = window.spread_ms()};
  const double bias = window.bias_ms().value_or(0);
  if (!errors.sd || std::abs(bias) <= errors.margin().value()) return "No clear bias";
  return fmt::format("{:.0f} ms {} on average", std::abs(bias), bias < 0 ? "early" : "late");
}

std::string coverage_text(const Progress& progress) {
  const TimingRecord& record = progress.timing;
  std::string text = "It counts your adventures and gauntlets.";
  if (const std::int64_t earlier = progress.runs - record.runs; earlier > 0) {
    text += fmt::format(" It lacks {} from before it was kept.", counted(earlier, "run"));
  }
  if (const std::int64_t slowed = total_of(record, &WindowRecord::slowed); slowed > 0) {
    text += fmt::format(" Slow motion helped {} of the tries.", amount_text(slowed));
  }
  return text;
}

void draw_timing_record(const Screen& screen, const Box& box, const Tuning& tuning,
                        const Progress& progress) {
  std::vector<WindowId> windows = windows_of_player(tuning, tuning.units.find(kHeroUnit).value());
  std::erase(windows, kNPlusTwoWindow);
  windows.resize(std::min(windows.size(), kMostRecordCards));
  const float height = std::min(kTallestRecordCard, box.height() - kRecordTileHeight - 42);
  const Box cards = Box::at(box.min, {box.width(), height});
  for (std::size_t i = 0; i < windows.size(); ++i) {
    const auto kept = progress.timing.windows.find(tuning.windows[windows[i]].name);
    draw_window_card(
        screen.canvas(),
        screen.panel(record_column(cards, i, windows.size()), window_title(tuning, windows[i])),
        kept == progress.timing.windows.end() ? WindowRecord{} : kept->second);
  }
  const Box totals =
      Box::at(cards.point({0, 1}) + Point(0, kRecordGap), {box.width(), kRecordTileHeight});
  draw_record_totals(screen, totals, progress);
  screen.canvas().text(totals.point({0, 1}) + Point(2, kRecordGap), coverage_text(progress),
                       {.font = Font::small, .shadow = true});
}

void draw_epilogue(const Canvas& canvas, const Box& box, const Tuning& tuning,
                   const Progress& progress, Duration shown_for) {
  constexpr float kTallestLine = 34;
  const Box words = canvas.text(box.min, epilogue_text(tuning), {.wrap_width = box.width()});
  const auto count = static_cast<float>(tuning.routes.entries.size());
  const float pitch = std::clamp((box.max.y - words.max.y - 16) / count, 20.0F, kTallestLine);
  Box line = Box::at({box.min.x, words.max.y + 16}, {box.width(), pitch});
  auto beats = static_cast<float>(to_seconds(shown_for) / to_seconds(kRollCallBeat));
  for (const RouteId route : tuning.routes.ids()) {
    if (line.centre().y > box.max.y) break;
    draw_roll_call_line(canvas, line, tuning, progress.camp, route, std::clamp(beats, 0.0F, 1.0F));
    beats -= 1;
    line = line.moved({0, pitch});
  }
}

void draw_confetti(const Canvas& canvas, const Box& sky, Duration shown_for) {
  constexpr std::size_t kFlakes = 110;
  const std::array<ImU32, 5> inks{colour::kGold, colour::kLate, colour::kKnockdown, colour::kBad,
                                  colour::kText};
  Random random(1, 0);
  const auto draw = [&](double low, double high) {
    return static_cast<float>(random.between(low, high));
  };
  const auto seconds = static_cast<float>(to_seconds(shown_for));
  for (std::size_t flake = 0; flake < kFlakes; ++flake) {
    const float across = draw(0, 1);
    const float pace = draw(0.12, 0.22);
    const float fallen = seconds * pace - draw(0, 1);
    const float turn = seconds * draw(2, 5) + across * kFlakes;
    if (fallen < 0) continue;
    const float down = std::fmod(fallen, 1.0F);
    const Point centre = sky.point({across, down}) + Point(12 * std::sin(turn / 2), 0);
    const Point half = 5.0F * Point(std::cos(turn), std::sin(turn));
    canvas.line(centre - half, centre + half,
                faded(inks.at(flake % inks.size()), std::min(1.0F, 8 * std::min(down, 1 - down))),
                2 + 4 * std::abs(std::cos(1.3F * turn)));
  }
}

}  // namespace plusone::ui
