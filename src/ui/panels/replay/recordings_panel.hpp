#pragma once

#include <optional>
#include <span>

#include "replay/recording_list.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// Lists a folder's recordings, with `last_opened` marked. Returns the one that was just chosen.
std::optional<std::filesystem::path> draw_recordings_panel(
    std::span<const replay::RecordingInfo> recordings, const std::filesystem::path& folder,
    const std::filesystem::path& last_opened, const Bindings& bindings);

}  // namespace plusone::ui
