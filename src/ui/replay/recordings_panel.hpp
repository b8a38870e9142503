#pragma once

#include <optional>
#include <span>

#include "storage/recording_list.hpp"
#include "ui/bindings.hpp"

namespace plusone::ui {

// Lists a folder's recordings, with `last_opened` marked. Returns the one that was just chosen.
std::optional<std::filesystem::path> draw_recordings_panel(
    std::span<const storage::RecordingInfo> recordings, const std::filesystem::path& folder,
    const std::filesystem::path& last_opened, const Bindings& bindings);

}  // namespace plusone::ui
