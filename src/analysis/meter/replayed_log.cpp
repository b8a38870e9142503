#include "analysis/meter/replayed_log.hpp"

namespace plusone::analysis {
namespace {

FrameLog log_from_the_top(replay::Playback& playback) {
  playback.rewind();
  // The recording's first events are those that began the match, which the fight has played.
  if (playback.header().events_due == 0) return FrameLog(playback.fight());
  const Setup& setup = playback.state().setup();
  return FrameLog(Fight(playback.fight().tuning, setup.fighters, setup.seed));
}

}  // namespace

bool advance_with_log(replay::Playback& playback, Duration position, Events& events,
                      FrameLog& log) {
  return playback.advance_to(position, events, [&](const replay::Record& record) {
    if (record.is_break()) {
      log = FrameLog(playback.fight());
    } else if (const TimedInput* input = record.input()) {
      log.add(*input);
    } else if (const Event* event = record.event()) {
      log.add(*event);
    }
  });
}

FrameLog seek_with_log(replay::Playback& playback, Duration position) {
  constexpr Duration kFirstLookBack = std::chrono::seconds(8);
  constexpr Duration kLongestLookBack = std::chrono::minutes(2);
  for (Duration back = kFirstLookBack;; back *= 4) {
    const bool from_the_top = position <= back;
    if (!from_the_top) playback.seek(position - back);
    FrameLog log = from_the_top ? log_from_the_top(playback) : FrameLog(playback.fight());
    const Instant joined = log.fight().now;
    Events unseen;
    const bool broke = advance_with_log(playback, position, unseen, log);
    const bool saw_it_begin = log.exchange() && log.exchange()->began > joined + Exchange::kLull;
    if (from_the_top || broke || saw_it_begin || back >= kLongestLookBack) return log;
  }
}

}  // namespace plusone::analysis
