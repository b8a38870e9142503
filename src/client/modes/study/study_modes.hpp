#pragma once

#include "client/modes/live_play.hpp"
#include "client/stores/settings_store.hpp"
#include "client/tools/study_desk.hpp"

namespace plusone::client {

struct StudyServices : PlayServices {
  const SettingsStore& settings;
  StudyDesk& desk;
};

// Plays a study as its tester.
std::unique_ptr<Mode> enter_study(const StudyServices& services, const ToStudy& to);
// Shows the designer the study that is open.
std::unique_ptr<Mode> enter_study_desk(const StudyServices& services);

}  // namespace plusone::client
