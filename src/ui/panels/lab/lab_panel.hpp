#pragma once

#include <filesystem>
#include <future>

#include "replay/playback.hpp"
#include "ui/kit/background_job.hpp"
#include "ui/panels/lab/lab_worker.hpp"

namespace plusone::ui {

// A run of the lab, recorded and ready for the replay viewer.
struct LabReplay {
  std::filesystem::path file;
  std::shared_ptr<replay::Playback> playback;
};

// Reruns the session's match with a bot, under the values of before and of now. It works only
// while it is being drawn.
class LabPanel {
 public:
  // Runs to watch are written to `folder`.
  LabPanel(SharedTuning before, std::filesystem::path folder, LabCrew crew = idle_crew())
      : before_(std::move(before)), folder_(std::move(folder)), worker_(std::move(crew)) {}

  // Into the current window. `presses` gives those of this session, the same until they change.
  void draw(const Session& session, const std::function<SessionStatsList()>& presses);

  // What is shown; null before the first figures.
  const LabFindings* findings() const { return worker_.findings(); }
  // Starts to record a run of the findings, under the present values.
  void watch(lab::Notable which);
  // The run that was asked for, once.
  std::optional<LabReplay> take_replay();

 private:
  enum class BotSource : std::uint8_t { usual, sliders, fitted };

  void draw_drill_choice();
  void draw_changes(const LabFindings& findings, const SharedTuning& now);
  void draw_watch();
  void draw_bot(const LabFindings& findings);
  void draw_bot_sliders();

  SharedTuning before_;
  std::filesystem::path folder_;
  bool n_plus_two_ = false;
  BotSource bot_source_ = BotSource::usual;
  BotProfile sliders_;
  LabWorker worker_;
  std::future<LabReplay> recording_;
  Notice notice_;
};

}  // namespace plusone::ui
