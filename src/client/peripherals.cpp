#include "client/peripherals.hpp"

#include <algorithm>
#include <utility>

#include "os/kept_files.hpp"
#include "platform/host_page.hpp"

namespace plusone::client {
namespace {

using io::Settings;

platform::PixelSize size_in(const Settings& settings) {
  return {settings.width, settings.height};
}

void keep_size(SettingsStore& save, platform::PixelSize size) {
  save.change([size](Settings& settings) {
    settings.width = std::clamp(size.width, Settings::kWidth.low, Settings::kWidth.high);
    settings.height = std::clamp(size.height, Settings::kHeight.low, Settings::kHeight.high);
  });
}

}  // namespace

platform::PixelSize first_window_size(platform::PixelSize display) {
  constexpr platform::PixelSize kPlainDisplay{1920, 1080};
  constexpr platform::PixelSize kUsual = platform::Window::kDefaultSize;
  constexpr int kQuarters = 4;
  const int quarters =
      std::max(kQuarters, std::min(kQuarters * display.width / kPlainDisplay.width,
                                   kQuarters * display.height / kPlainDisplay.height));
  return {kUsual.width * quarters / kQuarters, kUsual.height * quarters / kQuarters};
}

Peripherals::Peripherals(platform::Window& window, Game& game)
    : window_(window),
      game_(game),
      asked_size_(size_in(*game.settings)),
      seen_size_(window.size()) {
  const platform::PixelSize display = game.hardware.display = window.display_size();
  if (!game.options.flagged_settings && platform::host_page() == nullptr) {
    // X11 has no HiDPI points, so on a dense display the default window would be a postage stamp.
    const bool is_first = os::is_absent(game.options.user_dirs.settings());
    const platform::PixelSize wanted = is_first ? first_window_size(display) : asked_size_;
    keep_size(game.settings,
              {std::min(wanted.width, display.width), std::min(wanted.height, display.height)});
  }
  update_window();
}

std::vector<platform::KeyEvent> Peripherals::update(platform::EventQueue& events, bool pictured) {
  update_window();
  gamepads_.set_dead_zone(game_.settings->dead_zone);
  auto releases =
      gamepads_.set_enabled(pictured && game_.settings->gamepad, platform::Clock::now());
  if (game_.hardware.gamepad && !game_.settings->gamepad) note_gamepad();
  if (!window_.minimised()) gamepads_.search(platform::Clock::now());
  events.poll_gamepads(gamepads_.need_polling() && !window_.minimised());
  return releases;
}

std::vector<platform::KeyEvent> Peripherals::translate(const platform::StampedEvent& stamped) {
  auto keys = gamepads_.translate(stamped);
  const Uint32 type = stamped.event.type;
  if (type == SDL_CONTROLLERDEVICEADDED || type == SDL_CONTROLLERDEVICEREMOVED) note_gamepad();
  if (!keys.empty() && keys.back().down) game_.bindings.set_pad_family(gamepads_.family());
  if (type == SDL_WINDOWEVENT && stamped.event.window.event == SDL_WINDOWEVENT_MOVED) {
    game_.hardware.display = window_.display_size();
  }
  return keys;
}

void Peripherals::update_window() {
  if (platform::host_page() != nullptr) return;
  const Settings& settings = *game_.settings;
  if (std::exchange(full_screen_, settings.full_screen) != settings.full_screen) {
    window_.set_full_screen(full_screen_);
  }
  if (asked_size_ != size_in(settings)) {
    window_.resize(size_in(settings));
  } else if (!full_screen_ && window_.size() != seen_size_) {
    keep_size(game_.settings, window_.size());
  }
  asked_size_ = size_in(settings);
  seen_size_ = window_.size();
}

void Peripherals::note_gamepad() {
  const std::optional<std::string> name = gamepads_.name();
  if (std::exchange(game_.hardware.gamepad, name) == name) return;
  game_.notices.say("gamepad", name ? "Gamepad: " + *name : "No gamepad");
  game_.bindings.set_pad_family(gamepads_.family());
  if (name) return;
  if (game_.bindings.last_used() == platform::Device::gamepad) gamepad_lost_ = true;
  game_.bindings.set_last_used(platform::Device::keyboard);
}

}  // namespace plusone::client
