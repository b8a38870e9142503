#include "ui/kit/imgui_context.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "base/time.hpp"
#include "ui/kit/imgui_versions.hpp"

namespace plusone::ui {
namespace {

// In points a unit. Below this, text would be hard to read, so a small window has fewer units
// instead. A player who asks for it may go down to the second.
constexpr double kSmallestScale = 0.85;
constexpr double kSmallestChosenScale = 0.7;
// Fonts are remade for each scale, which a window that is being dragged must not do at each pixel.
constexpr double kScaleSteps = 20;

constexpr std::array kNavigationKeys{SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                     SDL_SCANCODE_DOWN,     SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN,
                                     SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_HOME,  SDL_SCANCODE_PAGEUP,
                                     SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_END};

SDL_Keysym key_for_button(platform::Key button, bool typing) {
  using platform::Button;
  const auto is = [button](Button one, Button other) {
    return button == key_of(one) || button == key_of(other);
  };
  if (is(Button::pad_up, Button::stick_up)) return {SDL_SCANCODE_UP, SDLK_UP};
  if (is(Button::pad_down, Button::stick_down)) return {SDL_SCANCODE_DOWN, SDLK_DOWN};
  if (is(Button::pad_left, Button::stick_left)) return {SDL_SCANCODE_LEFT, SDLK_LEFT};
  if (is(Button::pad_right, Button::stick_right)) return {SDL_SCANCODE_RIGHT, SDLK_RIGHT};
  if (is(Button::b, Button::start)) return {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE};
  if (button != key_of(Button::a)) return {};
  return typing ? SDL_Keysym{SDL_SCANCODE_RETURN, SDLK_RETURN}
                : SDL_Keysym{SDL_SCANCODE_SPACE, SDLK_SPACE};
}

bool is_function_key(platform::Key key) {
  return key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12;
}

bool is_modifier(platform::Key key) {
  return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

bool is_edge(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

bool has_popup() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace

Gui::Gui() {
  if (ImGui::GetCurrentContext() != nullptr) throw std::logic_error("there is one Gui at a time");
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  imgui_versions::set_up_input();
  apply_theme();
}

Gui::~Gui() {
  ImGui::DestroyContext();
}

float Gui::scale_for(platform::PixelSize window, platform::PixelSize drawable,
                     double interface_scale) {
  const auto holding = [drawable](platform::PixelSize units) {
    return std::min(static_cast<double>(drawable.width) / units.width,
                    static_cast<double>(drawable.height) / units.height);
  };
  // A page that is smaller than the smallest window is drawn larger than it is shown.
  const double density =
      std::max(1.0, std::min(static_cast<double>(drawable.width) / std::max(window.width, 1),
                             holding(platform::Window::kSmallestSize)));
  const double usual = std::max(kSmallestScale * density, holding(platform::Window::kDefaultSize));
  const double wanted = std::min(usual * interface_scale, holding(kFewestUnits));
  constexpr double kRoundingSlack = 1e-6;
  return static_cast<float>(
      std::max(kSmallestChosenScale * density,
               std::floor(wanted * kScaleSteps + kRoundingSlack) / kScaleSteps));
}

bool Gui::fit(platform::PixelSize window, platform::PixelSize drawable,
              const io::Settings& settings) {
  set_palette(settings.colour_blind ? view::Palette::colour_blind : view::Palette::normal);
  const float scale = scale_for(window, drawable, settings.interface_scale);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = to_imgui(Point(drawable.width, drawable.height) / scale);
  // A hair over, as the renderer multiplies this back into pixels and rounds down.
  io.DisplaySize = to_imgui(to_point(io.DisplaySize) + 0.01F);
  io.DisplayFramebufferScale = {scale, scale};
  units_a_point_ = io.DisplaySize.x / static_cast<float>(std::max(window.width, 1));
  if (scale == scale_ && !glyphs_pending()) return false;
  scale_ = scale;
  load_fonts(scale);
  return true;
}

bool Gui::claims(platform::Key key) const {
  if (platform::device_of(key) == platform::Device::gamepad) {
    key = key_for_button(key, typing_).scancode;
  }
  if (typing_) return !is_function_key(key);
  if (key == SDL_SCANCODE_ESCAPE) return busy_;
  return navigating_ && std::ranges::find(kNavigationKeys, key) != kNavigationKeys.end();
}

void Gui::queue(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN: {
      const platform::Key key = event.key.keysym.scancode;
      if (event.key.repeat == 0 && (claims(key) || is_modifier(key))) queued_.push_back(event);
      break;
    }
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) queued_.push_back(event);
      break;
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: queued_.push_back(event); break;
    default: break;
  }
}

void Gui::queue(const platform::KeyEvent& button) {
  const auto send = [&](bool typing) {
    SDL_Event event{};
    event.key = {.type = button.down ? SDL_KEYDOWN : SDL_KEYUP,
                 .keysym = key_for_button(button.key, typing)};
    if (event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN) queue(event);
  };
  send(typing_);
  // Typing may have begun or ended since the press, which was then of the other key.
  if (!button.down && button.key == key_of(platform::Button::a)) send(!typing_);
}

void Gui::begin_frame(std::chrono::microseconds elapsed, bool navigation) {
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = static_cast<float>(to_seconds(std::max(elapsed, kTick)));
  navigating_ = navigation;
  // Only with this flag does Escape close a list that has dropped down.
  io.ConfigFlags =
      navigation || has_popup() ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
  feed_queued();
  ImGui::NewFrame();
}

ImDrawData* Gui::end_frame() {
  busy_ = ImGui::IsAnyItemActive() || has_popup();
  ImGui::Render();
  if (const bool typing = ImGui::GetIO().WantTextInput; typing != typing_) {
    typing_ = typing;
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
  }
  return ImGui::GetDrawData();
}

// One press or release a frame: ImGui would miss a tap that began and ended between two frames.
void Gui::feed_queued() {
  while (!queued_.empty()) {
    const SDL_Event event = queued_.front();
    queued_.pop_front();
    feed(event);
    if (is_edge(event)) break;
  }
}

void Gui::feed(const SDL_Event& event) const {
  using namespace imgui_versions;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: feed_key(event.key.keysym, event.type == SDL_KEYDOWN); break;
    case SDL_TEXTINPUT:
      request_glyphs(event.text.text);
      ImGui::GetIO().AddInputCharactersUTF8(event.text.text);
      break;
    case SDL_MOUSEMOTION:
      feed_pointer(to_imgui(Point(event.motion.x, event.motion.y) * units_a_point_));
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      feed_pointer(to_imgui(Point(event.button.x, event.button.y) * units_a_point_));
      if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT) {
        feed_button(
            event.button.button == SDL_BUTTON_LEFT ? ImGuiMouseButton_Left : ImGuiMouseButton_Right,
            event.type == SDL_MOUSEBUTTONDOWN);
      }
      break;
    case SDL_MOUSEWHEEL: feed_wheel({-event.wheel.preciseX, event.wheel.preciseY}); break;
    default:  // The pointer has left the window.
      if (!ImGui::IsAnyMouseDown()) feed_pointer({-FLT_MAX, -FLT_MAX});
      break;
  }
}

}  // namespace plusone::ui
