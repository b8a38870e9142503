#pragma once

#include "client/modes/adventure/adventure_mode.hpp"
#include "meta/adventure/spoils.hpp"

namespace plusone::client {

// Follows the live fight of a run for the assists that the player takes, and for their timing.
// Call it until the fight is decided: what is done after that has not helped.
class RunWatch {
 public:
  explicit RunWatch(const PlayServices& services);

  void advance(Duration elapsed);
  void press(KeyPress key);
  void applied(const TimedInput& input);
  void observe(const Event& event);

  const RunAssists& assists() const { return assists_; }
  // What has been gathered since the last call.
  TimingRecord take_timing();

 private:
  void check_tuning();

  const LiveFight& live_;
  // As at the start, so that an edit of the content files during the run counts too.
  SharedTuning default_tuning_;
  RunAssists assists_;
  TimingRecord timing_;
  Duration played_{};
};

ui::Phrase assisted_mark();

}  // namespace plusone::client
