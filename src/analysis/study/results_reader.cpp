#include "analysis/study/results_reader.hpp"

#include <algorithm>
#include <utility>

#include "analysis/stats/attempt_record.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

void add_try(Score& score, bool hit) {
  ++score.tries;
  if (hit) ++score.hits;
}

RoundScore score_of(const study::RoundTally& tally) {
  RoundScore score;
  std::vector<double> errors;
  for (const study::CountedAttempt& counted : tally.attempts()) {
    const bool is_early_on = 2 * score.attempts.tries < tally.attempts().size();
    add_try(is_early_on ? score.first_half : score.second_half, counted.hit);
    add_try(score.attempts, counted.hit);
    if (counted.attempt.verdict == Verdict::early) ++score.early;
    if (counted.attempt.verdict == Verdict::late) ++score.late;
    if (!counted.attempt.press) ++score.no_press;
    if (const auto error = error_of(counted.attempt)) errors.push_back(to_milliseconds(*error));
  }
  score.error_ms = spread_of(std::move(errors));
  std::vector<double> hp_left;
  for (const study::FightOutcome& fight : tally.fights()) {
    add_try(score.wins, fight.won);
    hp_left.push_back(fight.hp_left);
  }
  score.hp_left = spread_of(std::move(hp_left)).mean;
  return score;
}

std::vector<study::RoundTally> finished_rounds(const replay::ResultFile& file) {
  const study::Study& study = file.study->study;
  std::vector<study::RoundTally> tallies;
  for (std::size_t round = 1; round < file.result.rounds.size(); ++round) {
    const study::RoundTally& tally = tallies.emplace_back(play_round(study, file.result, round));
    if (!tally.is_complete()) {
      throw Error(fmt::format("is unfinished: round {} has {} of its {}", round, tally.done(),
                              counted(tally.needed(), study.counts_fights ? "fight" : "attempt")));
    }
    // A bot has no opinion.
    if (!file.result.bot && file.result.rounds[round].answers.size() < study.questions.size())
      throw Error(fmt::format("is unfinished: a question after round {} has no answer", round));
  }
  return tallies;
}

// A message names its file first, and the list of what is left out has that beside it.
std::string reason_in(std::string_view message, const std::string& file) {
  if (!message.starts_with(file + ':')) return std::string(message);
  message = trimmed(message.substr(file.size() + 1));
  const bool has_place = message.find_first_of("0123456789") == 0;
  return fmt::format("{}{}", has_place ? "is damaged, at " : "", message);
}

// "n_plus_one.start = 0.6", of the first value that `played` has otherwise.
std::optional<std::string> other_value(const io::StudyFile& usual, const io::StudyFile& played) {
  const Assignments others = differences(*usual.content, *played.content);
  if (others.empty()) return std::nullopt;
  const io::Json first = io::value_json(others.front().value);
  return fmt::format("{} = {}{}", others.front().key, printable(io::json_text(first)),
                     others.size() > 1 ? " and " + counted(others.size() - 1, "other value") : "");
}

}  // namespace

std::vector<std::filesystem::path> result_files(std::span<const std::filesystem::path> paths,
                                                const std::filesystem::path& study_file) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  std::error_code ignored;
  if (std::ranges::none_of(paths, [&](const fs::path& path) { return fs::exists(path, ignored); }))
    throw Error({paths.front().string()}, "there is no such file or folder");
  for (const fs::path& path : paths) {
    fs::directory_iterator entry(path, ignored);
    if (ignored) files.push_back(path);
    const std::ptrdiff_t first = std::ssize(files);
    for (; entry != fs::end(entry); entry.increment(ignored)) {
      if (entry->path().filename().string().starts_with('.')) continue;
      if (!fs::equivalent(entry->path(), study_file, ignored)) files.push_back(entry->path());
    }
    // Without its extension, "name (1)" sorts after "name", and so is the one called a duplicate.
    std::ranges::sort(files.begin() + first, files.end(), {},
                      [](const fs::path& file) { return std::pair(file.stem(), file); });
  }
  return files;
}

void StudyResults::add(const std::filesystem::path& file, const Listener& listener) {
  try {
    count(file, listener);
  } catch (const std::exception& error) {
    left_out_.push_back({file.string(), reason_in(error.what(), file.string())});
  }
}

void StudyResults::settle(const Listener& listener) {
  if (waiting_.empty()) return;
  if (testers_.empty()) agreed_ = first_waiting_;
  admitted_ = nullptr;
  settling_ = true;
  for (const std::filesystem::path& file : std::exchange(waiting_, {})) add(file, listener);
  settling_ = false;
}

std::optional<std::string> StudyResults::changed_value() const {
  return agreed_ == study_ ? std::nullopt : other_value(*study_, *agreed_);
}

void StudyResults::count(const std::filesystem::path& file, const Listener& listener) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored))
    throw Error("is a folder in a folder: name it too, to count its files");
  const replay::ResultFile read = reader_.read(file);
  if (read.study->fingerprint != study_->fingerprint) {
    throw Error(fmt::format("is of another study, or of another version of this one: \"{}\"",
                            printable(read.study->study.title)));
  }
  const std::vector<study::RoundTally> tallies = finished_rounds(read);
  if (!admits(file, read.study)) return;
  const auto [first, is_new] = counted_.try_emplace(read.result.tester, file.string());
  if (!is_new) throw Error("is a duplicate of " + first->second);

  TesterScore tester{file.string(), read.result.label(), read.result.bot.has_value(),
                     read.result.machine};
  tester.rounds.resize(tallies.size());
  for (std::size_t number = 1; number <= tallies.size(); ++number) {
    const study::Round& round = read.result.rounds[number];
    RoundScore& score = tester.rounds[round.condition] = score_of(tallies[number - 1]);
    score.round = number;
    score.answers = round.answers;
  }
  testers_.push_back(std::move(tester));
  if (listener) listener(read, tallies);
}

bool StudyResults::admits(const std::filesystem::path& file, const io::SharedStudy& played) {
  const auto other = played == admitted_ ? std::nullopt : other_value(*agreed_, *played);
  if (!other) {
    admitted_ = played;
    return true;
  }
  if (settling_ || !testers_.empty())
    throw Error(fmt::format("was played with {}, unlike the others", *other));
  if (waiting_.empty()) first_waiting_ = played;
  waiting_.push_back(file);
  return false;
}

}  // namespace plusone::analysis
