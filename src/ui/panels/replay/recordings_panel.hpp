#pragma once

#include <optional>
#include <span>

#include "replay/recording_list.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

struct RecordingsView {
  std::span<const replay::RecordingInfo> recordings;
  // None in a web page, which has downloads and a picker instead.
  std::optional<std::filesystem::path> folder;
  std::filesystem::path last_opened;
  // Its Delete has been pressed once.
  std::filesystem::path doomed;
};

struct RecordingsIntent {
  enum class Kind : std::uint8_t { open, download, ask_to_delete, keep, remove, pick_files };
  Kind kind{};
  std::filesystem::path file;
};

std::optional<RecordingsIntent> draw_recordings_panel(const RecordingsView& view,
                                                      const Bindings& bindings);

}  // namespace plusone::ui
