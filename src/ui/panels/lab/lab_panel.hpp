#pragma once

#include "ui/panels/lab/findings.hpp"
#include "ui/panels/status_line.hpp"

namespace plusone::ui {

enum class BotSource : std::uint8_t { usual, sliders, fitted };

struct LabOptions {
  // Where empty, the one that the dojo practises by default.
  std::optional<WindowId> window;
  BotSource bot_source = BotSource::usual;
  BotProfile sliders;
};

struct WindowChoice {
  WindowId id{};
  std::string title;
};

struct LabView {
  LabOptions options;
  std::vector<WindowChoice> windows;
  WindowId window = kNPlusOneWindow;
  // Null before the first figures.
  const LabFindings* findings = nullptr;
  // False while newer figures are due.
  bool is_current = false;
  StatusLine status;
  // The run that was last watched, if it can be downloaded.
  std::string run_to_download;
};

struct LabIntents {
  // As the user has left them.
  LabOptions options;
  bool pin_as_before = false;
  std::optional<lab::Notable> watch;
  bool download_run = false;
};

// A bot's results under the values of before and of now, into the current window.
LabIntents draw_lab_panel(const LabView& view);

}  // namespace plusone::ui
