#include "analysis/lab/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "analysis/lab/shard_file.hpp"
#include "base/words.hpp"

namespace plusone::lab {
namespace {

constexpr std::size_t kMissingShown = 10;

std::string place_text(const Place& place) {
  return fmt::format("{}:{}", place.source, place.line);
}

// Paths may differ between machines, so the command and the title have no say.
std::optional<std::string_view> mismatch_of(const ShardFile& one, const ShardFile& other) {
  const Results& a = one.findings.results;
  const Results& b = other.findings.results;
  const auto same_cell = [](const Cell& x, const Cell& y) {
    return x.note == y.note && x.baseline == y.baseline;
  };
  if (one.shard.count != other.shard.count) return "number of shards";
  if (a.sampling.seed != b.sampling.seed) return "--seed";
  if (a.sampling.runs != b.sampling.runs) return "--runs";
  if (a.window.name != b.window.name) return "--window";
  if (a.bot != b.bot) return "bot";
  if (a.time_limit != b.time_limit) return "time limit";
  if (a.layout != b.layout || a.axes != b.axes ||
      !std::ranges::equal(a.cells, b.cells, same_cell)) {
    return "sweep or grid";
  }
  if (a.activity != b.activity || one.fingerprint != other.fingerprint) {
    return "fight, tuning, content or program version";
  }
  return std::nullopt;
}

class Merger {
 public:
  void add(const ShardFile& file) {
    refuse_if_unfit(file);
    seen_[file.shard.number] = file.place;
    if (!whole_) {
      whole_ = file;
      return;
    }
    Findings& findings = whole_->findings;
    const Results& part = file.findings.results;
    findings.results.runs += part.runs;
    for (std::size_t cell = 0; cell < part.cells.size(); ++cell) {
      findings.results.cells[cell].totals.merge(part.cells[cell].totals);
      findings.results.cells[cell].differences.merge(part.cells[cell].differences);
    }
    // The words are the first shard's, so that the order of the files changes nothing.
    if (file.shard.number != 1) return;
    findings.results.title = part.title;
    findings.results.warnings = part.warnings;
    findings.notes = file.findings.notes;
    findings.command = file.findings.command;
  }

  Findings finish() const {
    if (!whole_) throw Error("there is no shard to merge");
    std::vector<std::int64_t> missing;
    for (std::int64_t number = 1; number <= whole_->shard.count; ++number) {
      if (!seen_.contains(number)) missing.push_back(number);
    }
    if (missing.empty()) return whole_->findings;
    const auto shown = std::span(missing).first(std::min(missing.size(), kMissingShown));
    throw Error(fmt::format("{} of {} missing: {}{}", counted(missing.size(), "shard"),
                            whole_->shard.count, fmt::join(shown, ", "),
                            shown.size() < missing.size() ? ", ..." : ""));
  }

 private:
  void refuse_if_unfit(const ShardFile& file) const {
    const auto refuse = [&](const std::string& cause) {
      throw Error(file.place,
                  fmt::format("shard {}/{} {}", file.shard.number, file.shard.count, cause));
    };
    if (file.findings.results.ending == Ending::interrupted)
      refuse("was interrupted; run it again");
    if (const auto mismatch = whole_ ? mismatch_of(*whole_, file) : std::nullopt) {
      refuse(
          fmt::format("has another {} than the shard at {}", *mismatch, place_text(whole_->place)));
    }
    if (const auto earlier = seen_.find(file.shard.number); earlier != seen_.end()) {
      refuse(fmt::format("is given twice; it is also at {}", place_text(earlier->second)));
    }
  }

  std::optional<ShardFile> whole_;
  std::map<std::int64_t, Place> seen_;
};

// Returns how many there were.
std::size_t add_shards_of(const std::filesystem::path& path, Merger& merger) {
  io::LineReader lines(path);
  std::size_t count = 0;
  for (; const std::optional<ShardFile> file = read_shard(lines); ++count) merger.add(*file);
  if (count == 0) throw Error({path.string()}, "is empty; did its shard fail?");
  return count;
}

}  // namespace

Findings merge_shards(std::span<const std::filesystem::path> files) {
  Merger merger;
  for (const std::filesystem::path& path : files) add_shards_of(path, merger);
  return merger.finish();
}

std::string check_shards(const std::filesystem::path& file) {
  Merger merger;
  return counted(add_shards_of(file, merger), "shard") + " of a simulation";
}

}  // namespace plusone::lab
