#include "platform/key_names.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <cstddef>

namespace plusone::platform {
namespace {

struct ButtonWords {
  std::string_view name;
  // In the order of PadFamily. One that is left out is as on an Xbox pad.
  std::array<std::string_view, 5> labels;
};

constexpr std::string_view kAbsent = "–";

constexpr std::array<ButtonWords, kButtonCount> kButtonWords{{
    {"A", {"A", "×", "B", "↓", "A"}},
    {"B", {"B", "○", "A", "→", "X"}},
    {"X", {"X", "□", "Y", "←", "B"}},
    {"Y", {"Y", "△", "X", "↑", "Y"}},
    {"Back", {"Back", "Share", "−", kAbsent, kAbsent}},
    {"Start", {"Start", "Options", "+", "−", "+"}},
    {"LS", {"LS", "L3", "LS", "Stick", "Stick"}},
    {"RS", {"RS", "R3", "RS", kAbsent, kAbsent}},
    {"LB", {"LB", "L1", "L", "SL", "SL"}},
    {"RB", {"RB", "R1", "R", "SR", "SR"}},
    {"LT", {"LT", "L2", "ZL", kAbsent, kAbsent}},
    {"RT", {"RT", "R2", "ZR", kAbsent, kAbsent}},
    {"Pad Up", {"↑", "", "", kAbsent, kAbsent}},
    {"Pad Down", {"↓", "", "", kAbsent, kAbsent}},
    {"Pad Left", {"←", "", "", kAbsent, kAbsent}},
    {"Pad Right", {"→", "", "", kAbsent, kAbsent}},
    {"Stick Up", {"Stick ↑"}},
    {"Stick Down", {"Stick ↓"}},
    {"Stick Left", {"Stick ←"}},
    {"Stick Right", {"Stick →"}},
    {"Right Stick Up", {"R-Stick ↑", "", "", kAbsent, kAbsent}},
    {"Right Stick Down", {"R-Stick ↓", "", "", kAbsent, kAbsent}},
    {"Right Stick Left", {"R-Stick ←", "", "", kAbsent, kAbsent}},
    {"Right Stick Right", {"R-Stick →", "", "", kAbsent, kAbsent}},
}};

const ButtonWords& button_words(Key key) {
  return kButtonWords.at(static_cast<std::size_t>(key - SDL_NUM_SCANCODES));
}

// The extra keys of European, Brazilian and Asian keyboards. Only sdl2-compat names them, and a
// settings file must mean the same with any SDL.
bool goes_by_number(int code) {
  return code == SDL_SCANCODE_NONUSBACKSLASH ||
         (code >= SDL_SCANCODE_INTERNATIONAL1 && code <= SDL_SCANCODE_LANG9);
}

// SDL leaves some keys without a name, and gives two others the same.
const std::vector<std::string>& keyboard_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
      const char* name = SDL_GetScancodeName(static_cast<Key>(code));
      const bool own =
          !goes_by_number(code) && *name != '\0' && SDL_GetScancodeFromName(name) == code;
      all.push_back(own ? name : fmt::format("Key {}", code));
    }
    return all;
  }();
  return names;
}

std::vector<Key> all_keys(Device device) {
  const bool pad = device == Device::gamepad;
  const int end = SDL_NUM_SCANCODES + (pad ? kButtonCount : 0);
  std::vector<Key> keys;
  for (int code = pad ? SDL_NUM_SCANCODES : SDL_SCANCODE_A; code < end; ++code) {
    keys.push_back(static_cast<Key>(code));
  }
  return keys;
}

// Key caps bear capitals, and SDL's differ by version. These are Latin, Greek and Cyrillic.
SDL_Keycode capital_of(SDL_Keycode letter) {
  const auto within = [letter](SDL_Keycode low, SDL_Keycode high) {
    return letter >= low && letter <= high;
  };
  if (letter == U'÷' || letter == U'ς') return letter;
  if (within('a', 'z')) return letter - 0x20;
  if (within(U'à', U'þ') || within(U'α', U'ω') || within(U'а', U'я')) return letter - 0x20;
  // Here each capital stands before its letter. The Turkish dotless i has its own in ASCII.
  if (letter == U'ı') return 'I';
  if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) return letter & ~1;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return (letter - 1) | 1;
  return within(U'ѐ', U'џ') ? letter - 0x50 : letter;
}

// The main font has no other script. Keyboards for those bear the US letters as well.
bool can_be_drawn(SDL_Keycode code) {
  const auto letter = static_cast<char32_t>(code);
  return (code & SDLK_SCANCODE_MASK) != 0 || letter <= U'ſ' || (letter >= U'Α' && letter <= U'ω') ||
         (letter >= U'Ѐ' && letter <= U'џ');
}

}  // namespace

std::string key_label(Key key, PadFamily family) {
  if (device_of(key) == Device::gamepad) {
    const auto& labels = button_words(key).labels;
    const std::string_view own = labels.at(static_cast<std::size_t>(family));
    return std::string(own.empty() ? labels.front() : own);
  }
  switch (key) {
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_PAGEUP: return "PgUp";
    case SDL_SCANCODE_PAGEDOWN: return "PgDn";
    case SDL_SCANCODE_LEFT: return "←";
    case SDL_SCANCODE_UP: return "↑";
    case SDL_SCANCODE_RIGHT: return "→";
    case SDL_SCANCODE_DOWN: return "↓";
    case SDL_SCANCODE_LSHIFT: return "LShift";
    case SDL_SCANCODE_RSHIFT: return "RShift";
    case SDL_SCANCODE_CAPSLOCK: return "Caps";
    case SDL_SCANCODE_BACKSPACE: return "Bksp";
    default: break;
  }
  constexpr std::string_view kKeypad = "Keypad";
  const SDL_Keycode letter = capital_of(SDL_GetKeyFromScancode(key));
  std::string printed = can_be_drawn(letter) ? SDL_GetKeyName(letter) : "";
  if (printed.empty()) printed = key_name(key);
  if (printed.starts_with(kKeypad)) printed.replace(0, kKeypad.size(), "Num");
  return printed;
}

bool has_key(PadFamily family, Key key) {
  return device_of(key) == Device::keyboard || key_label(key, family) != kAbsent;
}

std::string_view key_name(Key key) {
  if (device_of(key) == Device::gamepad) return button_words(key).name;
  return keyboard_names().at(key);
}

std::vector<std::string_view> key_names(Device device) {
  std::vector<std::string_view> names;
  for (const Key key : all_keys(device)) names.push_back(key_name(key));
  return names;
}

std::optional<Key> key_named(std::string_view name, Device device) {
  for (const Key key : all_keys(device)) {
    if (key_name(key) == name) return key;
  }
  return std::nullopt;
}

}  // namespace plusone::platform
