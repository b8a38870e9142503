#pragma once

#include <deque>

#include "analysis/study/study_report.hpp"
#include "client/tools/tuning_tool.hpp"

namespace plusone::client {

// The study that the designer has open, and the results that have come for it. All that fails
// throws Error, but a result that does not count is only listed as left out.
class StudyDesk {
 public:
  explicit StudyDesk(os::UserDirs dirs) : dirs_(std::move(dirs)) {}

  // The results stay if it is the study that is open already.
  void open(const io::SharedStudy& study);
  void compose(const StudyRequest& request, const Setup& match, WindowId window,
               const SharedTuning& content);
  // What to tell the user, if the study does not play the match that it was made from.
  std::optional<std::string> change_to(const Setup& match) const;
  void close();
  // Null while none is open.
  io::SharedStudy study() const { return results_ ? results_->study() : nullptr; }
  const os::UserDirs& dirs() const { return dirs_; }

  // With no study open, it takes the one that the first sound result holds.
  void add_results(std::span<const std::filesystem::path> files);
  // Reads a few of them. Call it once a frame.
  void read_on();
  std::size_t unread() const { return unread_.size(); }
  // Of those read so far. It takes an open study.
  const analysis::StudyReport& report() const { return report_.value(); }
  // In the order of the report's testers.
  const replay::ResultFile& result_of(std::size_t tester) const { return counted_.at(tester); }

  // Each returns what to tell the user.
  std::string save_study(const Tuning& defaults) const;
  std::string save_page() const;
  std::string save_report() const;
  std::string save_table() const;

 private:
  std::string hand_out(const char* name, const std::string& text) const;

  os::UserDirs dirs_;
  std::optional<analysis::StudyResults> results_;
  std::optional<analysis::StudyReport> report_;
  std::vector<replay::ResultFile> counted_;
  std::deque<std::filesystem::path> unread_;
};

}  // namespace plusone::client
