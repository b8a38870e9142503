// Keeps a frame log in step with a replay.
#pragma once

#include "analysis/meter/frame_log.hpp"
#include "replay/playback.hpp"

namespace plusone::analysis {

// Playback::advance_to, which also tells the log.
bool advance_with_log(replay::Playback& playback, Duration position, Events& events, FrameLog& log);

// Playback::seek. Returns the log that playing up to there would have made, for which it plays the
// last exchange again. One that began minutes ago is picked up part of the way through.
FrameLog seek_with_log(replay::Playback& playback, Duration position);

}  // namespace plusone::analysis
