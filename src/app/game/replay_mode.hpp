#pragma once

#include <filesystem>

#include "app/game/mode.hpp"
#include "storage/playback.hpp"

namespace plusone::app {

// The replay viewer, on a recording that is already open.
ModeFactory replay_of(std::shared_ptr<storage::Playback> playback,
                      const std::filesystem::path& file);

}  // namespace plusone::app
