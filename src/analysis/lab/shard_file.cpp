#include "analysis/lab/shard_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/hash.hpp"
#include "base/version.hpp"
#include "base/words.hpp"
#include "io/scenario/bot_json.hpp"
#include "io/scenario/setup_json.hpp"
#include "replay/record_encoder.hpp"

namespace plusone::lab {
namespace {

using io::Field;
using io::Json;

constexpr std::int64_t kLargestSum = std::numeric_limits<std::int64_t>::max();

Json sums_json(std::int64_t count) {
  return count;
}

WideSum read_halves(const Field& high, const Field& low) {
  return {high.unsigned_integer(), low.unsigned_integer()};
}

Json sums_json(const Moments& moments) {
  return {moments.sum, moments.squares.high, moments.squares.low};
}

Json sums_json(const RatioSums& sums) {
  return {sums.runs, sums_json(sums.part), sums_json(sums.whole), sums.products.high,
          sums.products.low};
}

Json sums_json(const Histogram& histogram) {
  Json bins = Json::array();
  for (const auto& [value, bin] : histogram.bins) bins.push_back({value, bin.count, bin.first_run});
  return bins;
}

template <class E, class Sums>
Json sums_json(const EnumArray<E, Sums>& each) {
  Json object;
  for (const E key : every<E>()) object[std::string(name_of(key))] = sums_json(each[key]);
  return object;
}

Json cell_line(const Results& results, std::size_t index) {
  const Cell& cell = results.cells[index];
  const Totals& totals = cell.totals;
  Json line{{"cell", index + 1},
            {"note", cell.note},
            {"runs", totals.runs},
            {"simulated_us", totals.simulated.count()},
            {"figures", sums_json(totals.figures)},
            {"shares", sums_json(totals.shares)},
            {"failures", sums_json(totals.failures)},
            {"defeats", sums_json(totals.defeats)},
            {"lengths", sums_json(totals.lengths)},
            {"merits", sums_json(totals.merits)}};
  if (!results.window.is_declared()) line["shares"].erase(std::string(name_of(Share::window)));
  if (totals.no_windows != Totals{}.no_windows) line["no_windows"] = sums_json(totals.no_windows);
  if (cell.baseline) {
    line["change"] = {{"baseline", *cell.baseline + 1},
                      {"wins", sums_json(cell.differences.wins)},
                      {"figures", sums_json(cell.differences.figures)}};
  }
  return line;
}

Json header_line(const ShardFile& file) {
  const Results& results = file.findings.results;
  Json line{{"format", kShardFormat},
            {"version", kShardVersion},
            {"shard", file.shard.number},
            {"shards", file.shard.count},
            {"fingerprint", file.fingerprint},
            {"seed", results.sampling.seed},
            {"runs", results.sampling.runs},
            {"played", results.runs},
            {"title", results.title},
            {"activity", name_of(results.activity)},
            {"layout", name_of(results.layout)},
            {"time_limit_us", results.time_limit.count()},
            {"command", file.findings.command},
            {"notes", file.findings.notes},
            {"axes", Json::array()}};
  for (const Axis& axis : results.axes) {
    line["axes"].push_back({{"name", axis.name}, {"labels", axis.labels}, {"values", axis.values}});
  }
  if (const RatedWindow& window = results.window; window != RatedWindow{}) {
    line["window"] = {
        {"name", window.name}, {"title", window.title}, {"rate", name_of(window.share)}};
  }
  if (!results.warnings.empty()) line["warnings"] = results.warnings;
  if (results.bot) line["bot"] = io::stored_bot_json(*results.bot);
  return line;
}

// These texts go to a terminal.
std::string read_words(const Field& field) {
  return one_line(field.text());
}

std::vector<std::string> read_word_list(const Field& list) {
  std::vector<std::string> texts;
  for (const Field& element : list.elements()) texts.push_back(read_words(element));
  return texts;
}

Duration read_microseconds(const Field& field) {
  return Duration(field.integer(-kLargestSum, kLargestSum));
}

// Reads the sums of one cell, and refuses those that no runs could have given.
class SumsReader {
 public:
  // `largest` keeps the sum over all shards and cells from overflowing.
  SumsReader(std::int64_t runs, std::int64_t all_runs, std::int64_t largest)
      : runs_(runs), all_runs_(all_runs), largest_(largest) {}

  Totals totals(const Field& line, const RatedWindow& window) const {
    Totals totals{runs_, Duration(line.at("simulated_us").integer(0, largest_))};
    read(line.at("figures"), totals.figures);
    read(line.at("shares"), totals.shares,
         window.is_declared() ? std::nullopt : std::optional(Share::window));
    totals.shares[Share::window] = totals.shares[window.share];
    read(line.at("failures"), totals.failures);
    read(line.at("defeats"), totals.defeats);
    if (const auto causes = line.find("no_windows"))
      read(*causes, totals.no_windows, std::optional(NoWindow::window_off));
    read(line.at("lengths"), totals.lengths);
    read(line.at("merits"), totals.merits);
    if (totals.shares[Share::win].whole.sum != runs_) {
      line.at("shares").fail("the win rate does not count each run once");
    }
    return totals;
  }

  Differences differences(const Field& change) const {
    Differences differences{runs_};
    read(change.at("wins"), differences.wins);
    read(change.at("figures"), differences.figures);
    if (std::abs(differences.wins.sum) > runs_) change.at("wins").fail("there are fewer runs");
    return differences;
  }

 private:
  void read(const Field& field, std::int64_t& count) const { count = field.integer(0, runs_); }

  void read(const Field& field, Moments& moments) const {
    const std::vector<Field> parts = field.elements(3);
    moments = {parts[0].integer(-largest_, largest_), read_halves(parts[1], parts[2])};
  }

  void read(const Field& field, RatioSums& sums) const {
    const std::vector<Field> parts = field.elements(5);
    read(parts[0], sums.runs);
    read(parts[1], sums.part);
    read(parts[2], sums.whole);
    sums.products = read_halves(parts[3], parts[4]);
    if (sums.part.sum < 0 || sums.part.sum > sums.whole.sum) field.fail("a part exceeds its whole");
  }

  void read(const Field& field, Histogram& histogram) const {
    std::int64_t counted = 0;
    for (const Field& bin : field.elements()) {
      const std::vector<Field> parts = bin.elements(3);
      const Histogram::Bin runs{parts[1].integer(1, runs_), parts[2].integer(0, all_runs_ - 1)};
      histogram.add(parts[0].integer(-kMostRuns, kMostRuns), runs);
      counted += runs.count;
    }
    if (counted != runs_) field.fail(fmt::format("it counts {} runs, not {}", counted, runs_));
  }

  // The keys from `first_optional` on may be left out.
  template <class E, class Sums>
  void read(const Field& field, EnumArray<E, Sums>& each,
            std::optional<E> first_optional = {}) const {
    field.allow_keys(kNamesOf<E>);
    for (const E key : every<E>()) {
      if (first_optional && key >= *first_optional && !field.find(name_of(key))) continue;
      read(field.at(name_of(key)), each[key]);
    }
  }

  std::int64_t runs_;
  std::int64_t all_runs_;
  std::int64_t largest_;
};

Cell read_cell(const Field& line, const ShardFile& file, std::int64_t number) {
  const Results& results = file.findings.results;
  const std::int64_t cells = std::ssize(results.cells);
  if (const auto given = line.find("cell"); !given || given->integer(1, kLargestSum) != number) {
    line.fail(fmt::format("cell {} of {} should stand here", number, cells));
  }
  Cell cell{read_words(line.at("note"))};
  const bool left_out = results.layout == Layout::sweep && !cell.note.empty();
  const std::int64_t runs = left_out ? 0 : results.runs;
  const SumsReader reader(line.at("runs").integer(runs, runs), results.sampling.runs,
                          kLargestSum / file.shard.count / cells);
  cell.totals = reader.totals(line, results.window);
  if (const auto change = line.find("change")) {
    cell.baseline = static_cast<std::size_t>(change->at("baseline").integer(1, cells) - 1);
    cell.differences = reader.differences(*change);
  }
  return cell;
}

void read_axes(const Field& list, Results& results) {
  std::size_t cells = 1;
  for (const Field& field : list.elements()) {
    Axis& axis = results.axes.emplace_back(
        Axis{read_words(field.at("name")), read_word_list(field.at("labels"))});
    const bool numeric = results.layout == Layout::sweep && !field.at("values").elements().empty();
    const std::size_t values = numeric ? axis.labels.size() : 0;
    for (const Field& value : field.at("values").elements(values)) {
      axis.values.push_back(value.number());
    }
    cells *= axis.labels.size();
    if (cells == 0 || cells > kMostCells) {
      field.fail(fmt::format("a simulation has from 1 to {} cells", kMostCells));
    }
  }
  const std::size_t axes = results.axes.size();
  const bool suits = (results.layout == Layout::single && axes == 0) ||
                     (results.layout == Layout::sweep && (axes == 1 || axes == 2)) ||
                     (results.layout == Layout::population && axes == 1) ||
                     (results.layout == Layout::grid && axes == 3);
  if (!suits) list.fail(fmt::format("they do not suit the layout {}", name_of(results.layout)));
  results.cells.resize(cells);
}

ShardFile read_header(const Field& line) {
  const std::optional<Field> format = line.is_object() ? line.find("format") : std::nullopt;
  if (!format) line.fail("this is not the start of a shard; simulate --shard I/N prints one");
  line.check_format(kShardFormat, kShardVersion);
  const std::int64_t count = line.at("shards").integer(1, kMostShards);
  ShardFile file{{line.at("shard").integer(1, count), count},
                 read_words(line.at("fingerprint")),
                 {{}, read_word_list(line.at("notes")), read_words(line.at("command"))},
                 {line.place().source, line.place().line}};
  Results& results = file.findings.results;
  results.title = read_words(line.at("title"));
  results.activity = io::read_enum<Activity>(line.at("activity"), "activity");
  results.layout = io::read_enum<Layout>(line.at("layout"), "layout");
  results.time_limit = read_microseconds(line.at("time_limit_us"));
  results.sampling = {line.at("seed").unsigned_integer(), line.at("runs").integer(1, kMostRuns)};
  const std::int64_t due = file.shard.runs_of(results.sampling.runs);
  results.runs = line.at("played").integer(0, due);
  if (results.runs < due) results.ending = Ending::interrupted;
  read_axes(line.at("axes"), results);
  if (const auto warnings = line.find("warnings")) results.warnings = read_word_list(*warnings);
  if (const auto window = line.find("window")) {
    results.window = {read_words(window->at("name")), read_words(window->at("title")),
                      io::read_enum<Share>(window->at("rate"), "rate")};
  } else if (results.activity == Activity::n_plus_two_drill) {
    results.window = rated_window(Tuning{}, kNPlusTwoWindow);
  }
  if (const auto bot = line.find("bot")) results.bot = io::read_stored_bot(*bot);
  return file;
}

}  // namespace

// The opening of a recording holds the versions, the whole tuning and the setup. The other cases
// differ from the first only as the axes say.
std::string fingerprint_of(const Plan& plan) {
  const RunSetup& first =
      **std::ranges::find_if(plan.cases, [](const auto& played) { return played.has_value(); });
  const replay::RecordingHeader header{.program_version = std::string(kProgramVersion),
                                       .start = {first.tuning, first.setup}};
  return TextHash().add(replay::RecordEncoder(header.start).opening(header)).text();
}

std::string shard_text(const ShardFile& file) {
  std::string text = io::json_text(header_line(file)) + '\n';
  const std::vector<Cell>& cells = file.findings.results.cells;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    text += io::json_text(cell_line(file.findings.results, cell)) + '\n';
  }
  return text;
}

std::optional<ShardFile> read_shard(io::LineReader& lines) {
  std::optional<io::Source> line = lines.next();
  if (!line) return std::nullopt;
  const io::Document header(std::move(*line));
  ShardFile file = read_header(header.root());
  std::vector<Cell>& cells = file.findings.results.cells;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    std::optional<io::Source> next = lines.next();
    if (!next) {
      throw Error(file.place, fmt::format("the shard is cut short after {} of {}", cell,
                                          counted(cells.size(), "cell")));
    }
    const io::Document document(std::move(*next));
    cells[cell] = read_cell(document.root(), file, static_cast<std::int64_t>(cell) + 1);
  }
  return file;
}

bool looks_like_shard(const std::filesystem::path& path) {
  const std::optional<io::Source> first = io::LineReader(path).next();
  const std::string text = first ? lower_case(first->text) : "";
  return text.find(fmt::format(R"("{}")", kShardFormat)) != std::string::npos &&
         text.find(R"("shards")") != std::string::npos;
}

}  // namespace plusone::lab
