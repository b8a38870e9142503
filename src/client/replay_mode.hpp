#pragma once

#include <filesystem>

#include "client/mode.hpp"
#include "replay/playback.hpp"

namespace plusone::client {

// The replay viewer, on a recording that is already open.
ModeFactory replay_of(std::shared_ptr<replay::Playback> playback,
                      const std::filesystem::path& file);

}  // namespace plusone::client
