#include "ui/screens/settings/option_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include "platform/host_page.hpp"

namespace plusone::ui {
namespace {

using io::Settings;

constexpr auto kWindowSizes = std::to_array<platform::PixelSize>(
    {{960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3200, 1800}, {3840, 2160}});

// The next listed size that way which fits on the display, or else the same.
platform::PixelSize next_window_size(platform::PixelSize size, int step,
                                     platform::PixelSize display) {
  platform::PixelSize next = size;
  for (const platform::PixelSize listed : kWindowSizes) {
    const bool fits = listed.width <= display.width && listed.height <= display.height;
    if (step < 0 && listed.width < size.width) next = listed;
    if (step > 0 && listed.width > size.width && fits) return listed;
  }
  return next;
}

std::string lag_summary(const Lag& lag) {
  if (lag == Lag{}) return "None set";
  const auto ms = [](Duration time) {
    return std::chrono::round<std::chrono::milliseconds>(time).count();
  };
  if (!lag.audio) return fmt::format("{} ms", ms(lag.display));
  return fmt::format("{} ms, sound {} ms", ms(lag.display), ms(*lag.audio));
}

class OptionList {
 public:
  OptionList(const Settings& settings, const ChangeSettings& change)
      : settings_(settings), change_(change) {}

  void heading(std::string words) { heading_ = std::move(words); }

  Row& add(Row row) {
    row.heading = std::exchange(heading_, "");
    return rows_.emplace_back(std::move(row));
  }

  Row& toggle(std::string label, bool Settings::*member, std::string note) {
    return add({.label = std::move(label),
                .value = settings_.*member ? "On" : "Off",
                .note = std::move(note),
                .change = [&change = change_, member](int /*step*/) {
                  change([member](Settings& to) { to.*member = !(to.*member); });
                }});
  }

  // In steps of five per cent.
  Row& share(std::string label, double Settings::*member, io::Limits<double> limits,
             std::string note) {
    const auto move = [member, limits](Settings& to, int step) {
      constexpr double kSteps = 20;
      to.*member =
          std::clamp((std::round(to.*member * kSteps) + step) / kSteps, limits.low, limits.high);
    };
    return add({.label = std::move(label),
                .value = fmt::format("{:.0f}%", 100 * settings_.*member),
                .note = std::move(note),
                .change = [&change = change_,
                           move](int step) { change([&](Settings& to) { move(to, step); }); },
                .repeats = true});
  }

  void window_size(platform::PixelSize display) {
    const auto resize = [display](Settings& to, int step) {
      const platform::PixelSize size = next_window_size({to.width, to.height}, step, display);
      to.width = size.width;
      to.height = size.height;
    };
    add({.label = "Window size",
         .value = fmt::format("{} × {}", settings_.width, settings_.height),
         .note = settings_.full_screen
                     ? "The size that the window returns to when it leaves full screen."
                     : "Or drag the window's edge. It opens at the size it last had.",
         .change = [&change = change_,
                    resize](int step) { change([&](Settings& to) { resize(to, step); }); },
         .enabled = !settings_.full_screen});
  }

  std::vector<Row> take() { return std::move(rows_); }

 private:
  const Settings& settings_;
  const ChangeSettings& change_;
  std::vector<Row> rows_;
  std::string heading_;
};

std::string rebound_summary(const io::Rebound& rebound) {
  return rebound.empty() ? "Default" : fmt::format("{} changed", rebound.size());
}

void add_control_rows(OptionList& list, const Settings& settings, const Hardware& hardware,
                      platform::Device in_hand, const OptionLinks& links) {
  list.heading("CONTROLS");
  list.add({.label = "Keys…",
            .value = rebound_summary(settings.keys),
            .note = "Choose the key for each move. Keys keep their place on the keyboard when "
                    "the layout changes.",
            .choose = [open = links.open_bindings] { open(platform::Device::keyboard); }});
  list.add({.label = "Gamepad buttons…",
            .value = rebound_summary(settings.buttons),
            .note = "Choose the button for each move.",
            .choose = [open = links.open_bindings] { open(platform::Device::gamepad); }});
  Row& gamepad =
      list.toggle("Use a gamepad", &Settings::gamepad,
                  hardware.gamepad ? fmt::format("In use: {}.", *hardware.gamepad)
                                   : "None is in use. While this is on, plug one in at any time.");
  if (in_hand == platform::Device::gamepad) {
    gamepad.enabled = false;
    gamepad.note +=
        " Use the keyboard to turn it off, so that you are not left without a way back.";
  }
  list.share("Stick's dead zone", &Settings::dead_zone, Settings::kDeadZone,
             "How far the stick must lean to count. Raise it if the hero walks by himself.");
  list.add({.label = "Calibrate lag…",
            .value = lag_summary(settings.lag),
            .note = "Measures how late your display and speakers are, from your own presses, and "
                    "corrects for it. This leaves the present fight.",
            .choose = links.calibrate});
}

}  // namespace

std::vector<Row> option_rows(const Settings& settings, const Hardware& hardware,
                             platform::Device in_hand, const ChangeSettings& change,
                             const OptionLinks& links) {
  OptionList list(settings, change);
  list.heading("DISPLAY AND SOUND");
  if (platform::HostPage* page = platform::host_page()) {
    list.add({.label = "Full screen",
              .value = "Switch",
              .note = "Fills the display, until you switch back or press Esc.",
              .choose = [page] { page->toggle_full_screen(); }});
  } else {
    list.toggle("Full screen", &Settings::full_screen, "Fills the display at its own resolution.");
    list.window_size(hardware.display);
  }
  list.share("Interface scale", &Settings::interface_scale, Settings::kInterfaceScale,
             "The size of text, bars and panels. They also grow with the window, and a small "
             "window limits how far they can change.");
  list.share("Volume", &Settings::volume, Settings::kVolume, "Of every sound.");
  list.share(
      "Music", &Settings::music_volume, Settings::kVolume,
      "Its share of the volume. It makes way for every timed press, and is silent in drills, "
      "studies and the calibration.");
  list.heading("COMFORT");
  list.toggle(std::string(kPaletteRow), &Settings::colour_blind,
              "Colours that stay apart with red-green or blue-yellow colour blindness.");
  list.toggle("Screen shake", &Settings::shake, "The camera jolts at a blow.");
  list.toggle("Flashes", &Settings::flashes,
              "The screen lights up at an extension, and a fighter at a hit. There are never more "
              "than three flashes a second.");
  list.share("Game speed", &Settings::game_speed, Settings::kGameSpeed,
             "At 50% every window lasts twice as long. Recordings note the speed, and statistics "
             "keep each speed apart.");
  add_control_rows(list, settings, hardware, in_hand, links);
  return list.take();
}

void draw_palette_sample(const Canvas& canvas, const Box& box) {
  const std::array<std::pair<std::string_view, ImU32>, 6> samples{{{"Wide", colour::kGood},
                                                                   {"Medium", colour::kGold},
                                                                   {"Tight", colour::kBad},
                                                                   {"Early", colour::kEarly},
                                                                   {"Late", colour::kLate},
                                                                   {"N+2", colour::kKnockdown}}};
  const float pitch = box.width() / samples.size();
  Box swatch = Box::at(box.min, {pitch - 4, 14});
  for (const auto& [word, ink] : samples) {
    canvas.fill(swatch, ink, 4);
    canvas.text(swatch.point({0.5F, 1}) + Point(0, 4), word,
                {.font = Font::small, .colour = ink, .anchor = anchor::kTop});
    swatch = swatch.moved({pitch, 0});
  }
}

}  // namespace plusone::ui
