#include "analysis/stats/people.hpp"

#include <map>
#include <set>

#include "analysis/stats/gather.hpp"
#include "base/words.hpp"
#include "io/table/csv_reader.hpp"
#include "meta/study/round_play.hpp"
#include "os/files.hpp"
#include "replay/recording_reader.hpp"
#include "replay/result_file.hpp"

namespace plusone::analysis {
namespace {

constexpr double kLongestTargetMs = 600'000;

bool starts_as_json(const std::filesystem::path& file) {
  const std::optional<io::Source> first = io::LineReader(file).next();
  return first && trimmed(first->text).starts_with('{');
}

// The warm-up counts nowhere.
PersonsPresses presses_of(const replay::ResultFile& file) {
  const study::Study& study = file.study->study;
  AttemptLog log;
  for (std::size_t round = 1; round < file.result.rounds.size(); ++round) {
    for (std::size_t part = 0; part < file.result.rounds[round].parts.size(); ++part) {
      const study::PartStart start = study::part_start(study, file.result, round, part);
      log.start(start.tuning, start.setup);
      study::play_part(start, file.result.rounds[round].parts[part],
                       {[&](const TimedInput& input) { log.add(input); },
                        [&](const Event& event) { log.add(event); }});
    }
  }
  std::array sessions{session_stats_of(log, "")};
  sessions[0].every_opening_counts = !study.counts_fights;
  PersonsPresses person = presses_in(sessions, study.window);
  person.name = file.result.label();
  person.hands = {file.result.bot ? PlayedBy::bot : PlayedBy::person};
  return person;
}

class PeopleReader {
 public:
  PeopleReader(std::string_view window, const std::function<void(const PersonsPresses&)>& visit)
      : window_(window), visit_(visit) {}

  void read_file(const std::filesystem::path& file) {
    if (replay::looks_like_recording(file)) return read_recordings(file);
    starts_as_json(file) ? read_result(file) : read_table(file);
  }

  void read_folder(const std::filesystem::path& folder) {
    if (!os::files_in(folder, replay::kRecordingExtension).empty()) read_recordings(folder);
    for (const std::string_view extension : {".json", ".csv"}) {
      for (const std::filesystem::path& file : os::files_in(folder, extension)) {
        try {
          read_file(file);
        } catch (const Error& error) {
          warnings_.push_back(fmt::format("{}; the file is left out", error.what()));
        }
      }
    }
  }

  // A name may have rows in several tables, so those people come last.
  std::vector<std::string> finish() {
    for (const PersonsPresses& person : in_tables_) tell(person);
    if (told_ > 0) return std::move(warnings_);
    throw Error("these files hold nobody's presses" +
                (warnings_.empty() ? "" : ": " + warnings_[0]));
  }

 private:
  void tell(const PersonsPresses& person) {
    ++told_;
    visit_(person);
  }

  void read_recordings(const std::filesystem::path& path) {
    Gathered gathered = gather_sessions(std::array{path});
    std::ranges::move(gathered.warnings, std::back_inserter(warnings_));
    PersonsPresses person = presses_in(gathered.sessions, window_);
    person.name = path.string();
    tell(person);
  }

  void read_result(const std::filesystem::path& file) {
    const replay::ResultFile read = results_.read(file);
    if (testers_.insert(read.result.tester).second) return tell(presses_of(read));
    warnings_.push_back(file.string() + ": is of a tester who is counted already");
  }

  void read_table(const std::filesystem::path& file) {
    std::vector<std::pair<std::string, TimedChance>> rows;
    io::read_csv(file, {"player", "target_ms", "press_ms"}, [&](const io::CsvRow& row) {
      const auto& [player, target, press] = row;
      if (player.text.empty()) throw Error(player.place, "is empty");
      TimedChance chance{.wait = from_milliseconds(target.number(1, kLongestTargetMs)),
                         .owed = true};
      if (!press.is_missing()) {
        chance.error =
            from_milliseconds(press.number(-kLongestTargetMs, 2 * kLongestTargetMs)) - *chance.wait;
      }
      rows.emplace_back(player.text, chance);
    });
    if (rows.empty()) throw Error({file.string()}, "has no rows");
    for (const auto& [name, chance] : rows) {
      const auto [place, is_new] = places_.try_emplace(name, in_tables_.size());
      if (is_new) in_tables_.push_back({.name = name, .hands = {PlayedBy::person}});
      in_tables_[place->second].chances.push_back(chance);
    }
  }

  std::string_view window_;
  const std::function<void(const PersonsPresses&)>& visit_;
  replay::ResultReader results_;
  std::set<std::uint64_t> testers_;
  std::vector<PersonsPresses> in_tables_;
  std::map<std::string, std::size_t> places_;
  std::vector<std::string> warnings_;
  std::size_t told_ = 0;
};

}  // namespace

std::vector<std::string> for_each_person(std::span<const std::filesystem::path> paths,
                                         std::string_view window,
                                         const std::function<void(const PersonsPresses&)>& visit) {
  PeopleReader reader(window, visit);
  for (const std::filesystem::path& path : paths) {
    std::error_code ignored;
    std::filesystem::is_directory(path, ignored) ? reader.read_folder(path)
                                                 : reader.read_file(path);
  }
  return reader.finish();
}

}  // namespace plusone::analysis
