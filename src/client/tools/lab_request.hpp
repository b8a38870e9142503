// What the Lab panel asks of the lab, and how its results become findings.
#pragma once

#include "client/tools/recording_stats.hpp"
#include "sim/match/session.hpp"
#include "ui/panels/lab/findings.hpp"

namespace plusone::client {

// The session's match from its start, without its seed. A dojo has its fighters as they are now.
Setup match_to_rerun(const Session& session);

struct LabRequest {
  // One that cannot be won, as the dojo, is played as a drill.
  Setup setup;
  SharedTuning before;
  // The one that `setup` refers to.
  SharedTuning now;
  // The one to drill, or to give the rate of.
  WindowId window = kNPlusOneWindow;
  lab::BotOverrides hands;
  // If set, the bot is fitted to what a person pressed in these.
  SessionStatsList fit_to;

  bool operator==(const LabRequest&) const = default;
};

// Fills in all of `findings` that needs no run. Throws TuningError or Error for values
// that cannot be played.
lab::Plan plan_request(const LabRequest& request, ui::LabFindings& findings);

// Fills in the rest, from the results of that plan so far. They hold at least one run.
void note_results(const lab::Results& results, ui::LabFindings& findings);

}  // namespace plusone::client
