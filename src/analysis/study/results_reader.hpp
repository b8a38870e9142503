// From the files that testers sent to what each of them scored.
#pragma once

#include <functional>
#include <map>

#include "analysis/study/over_testers.hpp"
#include "meta/study/round_play.hpp"
#include "replay/result_file.hpp"

namespace plusone::analysis {

// One tester's round in one condition.
struct RoundScore {
  // From 1.
  std::size_t round{};
  Score attempts;
  // Those attempts, in two.
  Score first_half;
  Score second_half;
  std::size_t early = 0;
  std::size_t late = 0;
  std::size_t no_press = 0;
  Spread error_ms;
  Score wins;
  std::optional<double> hp_left;
  std::vector<int> answers;
};

struct TesterScore {
  std::string file;
  std::string label;
  bool is_bot{};
  study::Machine machine;
  // In the order of the study's conditions.
  std::vector<RoundScore> rounds;
};

struct LeftOut {
  std::string file;
  std::string why;
};

// A folder stands for what is in it, but for hidden files and for `study_file`. It throws if none
// of the paths exists.
std::vector<std::filesystem::path> result_files(std::span<const std::filesystem::path> paths,
                                                const std::filesystem::path& study_file);

// Plays each result again, and keeps only its scores.
class StudyResults {
 public:
  // Gets each result that counts, with the tally of each round from the first on.
  using Listener =
      std::function<void(const replay::ResultFile&, std::span<const study::RoundTally>)>;

  explicit StudyResults(io::SharedStudy study) : study_(std::move(study)) {}

  // A file that does not count is left out with its reason, so this never throws.
  void add(const std::filesystem::path& file, const Listener& listener = {});
  // Results under other values of the game's own than the study has now wait for this call. They
  // count only if no other does, as when the game has changed since.
  void settle(const Listener& listener = {});

  const io::SharedStudy& study() const { return study_; }
  const std::vector<TesterScore>& testers() const { return testers_; }
  const std::vector<LeftOut>& left_out() const { return left_out_; }
  // A value that the testers had otherwise than the study has now, in words.
  std::optional<std::string> changed_value() const;

 private:
  void count(const std::filesystem::path& file, const Listener& listener);
  bool admits(const std::filesystem::path& file, const io::SharedStudy& played);

  io::SharedStudy study_;
  replay::ResultReader reader_;
  // The copy of the study whose content all that count must share.
  io::SharedStudy agreed_ = study_;
  // The last copy that was found to share it.
  io::SharedStudy admitted_;
  std::vector<std::filesystem::path> waiting_;
  io::SharedStudy first_waiting_;
  bool settling_ = false;
  // The file that each tester was counted from.
  std::map<std::uint64_t, std::string> counted_;
  std::vector<TesterScore> testers_;
  std::vector<LeftOut> left_out_;
};

}  // namespace plusone::analysis
