#pragma once

#include <filesystem>

#include "client/tools/lab_worker.hpp"
#include "replay/playback.hpp"
#include "ui/panels/lab/lab_panel.hpp"

namespace plusone::client {

// A run of the lab, recorded and ready for the replay viewer.
struct LabReplay {
  std::filesystem::path file;
  std::shared_ptr<replay::Playback> playback;
};

// The state behind the Lab panel. It reruns the session's match with a bot, under the values of
// before and of now.
class LabTool {
 public:
  // Runs to watch are written to `folder`.
  LabTool(SharedTuning before, std::filesystem::path folder)
      : before_(std::move(before)), folder_(std::move(folder)) {}

  // Call it for each frame in which the panel shows: the bot plays only then. `presses` gives those
  // of this session, the same until they change.
  ui::LabView refreshed_view(const Session& session,
                             const std::function<SessionStatsList()>& presses);
  // Whether that view's figures were for the values and the match as they then stood.
  bool is_current() const { return worker_.is_current(); }
  void carry_out(const ui::LabIntents& intents, const SharedTuning& now);

  // The dojo's own choice of a window, which the panel follows until the user makes another.
  void follow_dojo(std::optional<WindowId> window);

  // The run that the user chose to watch, once.
  std::optional<LabReplay> take_replay();

 private:
  void record_run(lab::Notable which);

  SharedTuning before_;
  std::filesystem::path folder_;
  ui::LabOptions options_;
  std::optional<WindowId> dojo_window_;
  LabWorker worker_;
  os::Job<LabReplay> recording_;
  std::filesystem::path last_run_;
  ui::StatusLine status_;
};

}  // namespace plusone::client
