#pragma once

#include "os/jobs.hpp"
#include "replay/result_file.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// Keeps a tester's unfinished result, so that a reload or a restart goes on with it.
class StudyStore {
 public:
  // Numbered testers on one machine each have their own.
  StudyStore(const os::UserDirs& dirs, const io::StudyFile& study,
             std::optional<std::uint64_t> tester_number, ui::Notices& notices);

  // A file that cannot be read is set aside, and the tester is told.
  std::optional<replay::ResultFile> load();
  // In the background, as the next press may be near.
  void keep(replay::ResultFile progress);
  // Tells the tester if that has failed. Call it once a frame.
  void update();

 private:
  std::filesystem::path file_;
  ui::Notices& notices_;
  os::Job<> writing_;
};

}  // namespace plusone::client
