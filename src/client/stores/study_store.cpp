#include "client/stores/study_store.hpp"

#include <fmt/format.h>

#include "os/kept_files.hpp"

namespace plusone::client {

StudyStore::StudyStore(const os::UserDirs& dirs, const io::StudyFile& study,
                       std::optional<std::uint64_t> tester_number, ui::Notices& notices)
    : file_(dirs.studies() / fmt::format("progress-{}-{}.json", study.fingerprint,
                                         tester_number ? *tester_number + 1 : 0)),
      notices_(notices) {}

std::optional<replay::ResultFile> StudyStore::load() {
  if (os::is_absent(file_)) return std::nullopt;
  try {
    return replay::ResultReader().read(file_);
  } catch (const Error& error) {
    os::set_aside(file_, "damaged");
    notices_.say("study", fmt::format("The playtest begins again. {}", error.what()),
                 ui::Tone::bad);
    return std::nullopt;
  }
}

void StudyStore::keep(replay::ResultFile progress) {
  // The last one is done first, so that it cannot land on top of this.
  writing_ = {};
  writing_ = os::jobs().start([file = file_, kept = std::move(progress)] {
    os::write_atomically(file, replay::result_text(kept));
  });
}

void StudyStore::update() {
  if (!writing_.finished()) return;
  try {
    writing_.take();
  } catch (const Error& error) {
    notices_.say("study", fmt::format("Finish without closing the game. {}", error.what()),
                 ui::Tone::bad);
  }
}

}  // namespace plusone::client
