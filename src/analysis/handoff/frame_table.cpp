#include "analysis/handoff/frame_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::analysis {
namespace {

io::Json milliseconds_json(Duration time) {
  return io::value_json(to_milliseconds(time));
}

// Fills one row, and names its columns.
class FrameRow {
 public:
  FrameRow(const FrameCounter& counter, FrameLayout layout) : counter_(counter), layout_(layout) {}

  void add(std::string column, io::Json cell) {
    columns.push_back(std::move(column));
    cells.push_back(std::move(cell));
  }

  void add_time(const std::string& name, std::optional<Duration> time) {
    if (!time) return add_nothing(name);
    if (is_for_reading())
      return add(name, fmt::format("{:g}ms {}f", to_milliseconds(*time), counter_.frames(*time)));
    add(name + "_ms", milliseconds_json(*time));
    add(name + "_frames", counter_.frames(*time));
  }

  void add_advantage(const std::string& when, std::optional<Advantage> advantage) {
    const std::string name = is_for_reading() ? when : "advantage_" + when;
    if (!advantage) return add_nothing(name);
    const std::int64_t frames = counter_.frames(*advantage);
    if (is_for_reading())
      return add(name, fmt::format("{:+g}ms {:+}f", to_milliseconds(advantage->time()), frames));
    add(name + "_ms", milliseconds_json(advantage->time()));
    add(name + "_frames", frames);
  }

  void add_span(const std::string& first, const std::string& last, std::optional<Window> span) {
    const bool has_frame = span && counter_.inside(*span).count() > 0;
    add(first + "_ms", span ? milliseconds_json(span->open) : io::Json());
    add(first + "_frames", has_frame ? io::Json(counter_.inside(*span).first) : io::Json());
    add(last + "_ms", span ? milliseconds_json(span->close) : io::Json());
    add(last + "_frames", has_frame ? io::Json(counter_.inside(*span).last) : io::Json());
  }

  void add_windows(const MoveFrames& move, const std::vector<std::string>& every_window) {
    std::vector<std::string> listed;
    if (is_for_reading() && move.invulnerable)
      listed.push_back("invulnerable " + span_in_words(counter_, *move.invulnerable));
    for (const MoveWindow& window : move.windows) {
      listed.push_back(is_for_reading() ? window.name + ' ' + span_in_words(counter_, window.edges)
                                        : window.name);
    }
    const std::string words = fmt::to_string(fmt::join(listed, is_for_reading() ? ", " : " "));
    add("windows", listed.empty() ? io::Json() : io::Json(words));
    if (is_for_reading()) return;
    for (const std::string& name : every_window) {
      const auto found = std::ranges::find(move.windows, name, &MoveWindow::name);
      add_span(name + "_open", name + "_close",
               found != move.windows.end() ? std::optional(found->edges) : std::nullopt);
    }
    add_span("invulnerable_from", "invulnerable_until", move.invulnerable);
  }

  bool is_for_reading() const { return layout_ == FrameLayout::for_reading; }

  std::vector<std::string> columns;
  std::vector<io::Json> cells;

 private:
  void add_nothing(const std::string& name) {
    if (is_for_reading()) return add(name, {});
    add(name + "_ms", {});
    add(name + "_frames", {});
  }

  const FrameCounter& counter_;
  FrameLayout layout_;
};

void add_figures(FrameRow& row, const MoveFrames& move) {
  row.add_time("startup", move.startup);
  row.add_time("recovery", move.recovery);
  row.add_time("stun", move.stun);
  row.add_advantage("on_hit", move.on_hit);
  row.add_advantage("on_block", move.on_block);
  row.add_advantage("on_stance", move.on_stance);
  row.add("reach", move.reach ? io::value_json(*move.reach) : io::Json());
  row.add("cost", move.cost ? io::Json(*move.cost) : io::Json());
  row.add_time("charge", move.charge);
  row.add_time("wind_up", move.wind_up);
  if (row.is_for_reading()) return;
  row.add_time("flight", move.flight);
  row.add_time("cooldown", move.cooldown);
  row.add_time("stance", move.stance);
}

std::vector<std::string> windows_among(const std::vector<std::vector<MoveFrames>>& measured) {
  std::vector<const MoveWindow*> found;
  for (const std::vector<MoveFrames>& moves : measured) {
    for (const MoveFrames& move : moves) {
      for (const MoveWindow& window : move.windows) found.push_back(&window);
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const MoveWindow* a, const MoveWindow* b) { return a->id < b->id; });
  std::vector<std::string> names;
  for (const MoveWindow* window : found) {
    if (std::ranges::count(names, window->name) == 0) names.push_back(window->name);
  }
  return names;
}

void drop_empty_columns(io::Table& table) {
  for (std::ptrdiff_t column = std::ssize(table.columns) - 1; column >= 0; --column) {
    const auto is_empty = [&](const auto& row) { return row.begin()[column].is_null(); };
    if (!std::ranges::all_of(table.rows, is_empty)) continue;
    table.columns.erase(table.columns.begin() + column);
    for (std::vector<io::Json>& row : table.rows) row.erase(row.begin() + column);
  }
}

}  // namespace

std::string span_in_words(const FrameCounter& counter, Window window) {
  const FrameRange frames = counter.inside(window);
  return fmt::format(
      "{:g}..{:g}ms {}", to_milliseconds(window.open), to_milliseconds(window.close),
      frames.count() > 0 ? fmt::format("{}..{}f", frames.first, frames.last) : "no frame");
}

io::Table frames_table(const Tuning& tuning, std::span<const FrameQuery> queries,
                       FrameLayout layout) {
  std::vector<std::vector<MoveFrames>> measured;
  for (const FrameQuery& query : queries) {
    if (!std::isfinite(query.focus) || query.focus < 0)
      throw Error(fmt::format("a Focus must be 0 or more, not {}", query.focus));
    measured.push_back(measure_frames(tuning, query));
  }
  const std::vector<std::string> windows = windows_among(measured);
  const FrameCounter counter(tuning);
  io::Table table;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    for (const MoveFrames& move : measured[index]) {
      FrameRow row(counter, layout);
      row.add("weapon", tuning.weapons[move.weapon].name);
      row.add("move", move.name);
      row.add("unit", tuning.units[move.unit].name);
      if (!row.is_for_reading() || queries.size() > 1)
        row.add("focus", io::value_json(queries[index].focus));
      add_figures(row, move);
      row.add_windows(move, windows);
      if (!row.is_for_reading()) row.add("fps", io::value_json(counter.fps()));
      row.add("note", move.note.empty() ? io::Json() : io::Json(move.note));
      table.columns = std::move(row.columns);
      table.rows.push_back(std::move(row.cells));
    }
  }
  if (layout == FrameLayout::for_reading) drop_empty_columns(table);
  return table;
}

}  // namespace plusone::analysis
