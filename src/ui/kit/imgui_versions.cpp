#include "ui/kit/imgui_versions.hpp"

#include <SDL_clipboard.h>
#include <imgui_internal.h>

#include <array>
#include <memory>
#include <utility>

#include "ui/kit/fonts.hpp"

namespace plusone::ui::imgui_versions {
namespace {

// The keys of text editing and navigation. Letters go by what they print, as shortcuts do.
constexpr auto kEditingKeys = std::to_array<std::pair<SDL_Keycode, ImGuiKey>>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
});

// The text lasts until the next call.
const char* clipboard_text() {
  static std::unique_ptr<char, decltype(&SDL_free)> text(nullptr, SDL_free);
  text.reset(SDL_GetClipboardText());
  request_glyphs(text.get());
  return text.get();
}

}  // namespace

void set_up_input() {
#if IMGUI_VERSION_NUM < 18700
  for (const auto& [code, key] : kEditingKeys) ImGui::GetIO().KeyMap[key] = key;
#endif
  const auto get = [](auto* /*owner*/) { return clipboard_text(); };
  const auto set = [](auto* /*owner*/, const char* text) { SDL_SetClipboardText(text); };
#if IMGUI_VERSION_NUM < 19110
  ImGui::GetIO().GetClipboardTextFn = get;
  ImGui::GetIO().SetClipboardTextFn = set;
#else
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#endif
}

#if IMGUI_VERSION_NUM < 18700

void feed_key(const SDL_Keysym& key, bool down) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
  io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
  for (const auto& [code, named] : kEditingKeys) {
    if (code == key.sym) io.KeysDown[named] = down;
  }
  // In this version only Space presses a button.
  if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) io.KeysDown[ImGuiKey_Space] = down;
}

void feed_pointer(ImVec2 position) {
  ImGui::GetIO().MousePos = position;
}

void feed_button(ImGuiMouseButton button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
}

void feed_wheel(ImVec2 notches) {
  ImGui::GetIO().MouseWheelH += notches.x;
  ImGui::GetIO().MouseWheel += notches.y;
}

#else

void feed_key(const SDL_Keysym& key, bool down) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, (key.mod & KMOD_CTRL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (key.mod & KMOD_SHIFT) != 0);
  for (const auto& [code, named] : kEditingKeys) {
    if (code == key.sym) io.AddKeyEvent(named, down);
  }
}

void feed_pointer(ImVec2 position) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}

void feed_button(ImGuiMouseButton button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void feed_wheel(ImVec2 notches) {
  ImGui::GetIO().AddMouseWheelEvent(notches.x, notches.y);
}

#endif

void focus_first_control() {
  ImGui::SetWindowFocus();
  ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
}

void show_navigation_cursor() {
#if IMGUI_VERSION_NUM < 19140
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
#else
  ImGui::SetNavCursorVisible(true);
#endif
}

void catch_right_arrow() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.NavMoveScoringItems && context.NavMoveDir == ImGuiDir_Right)
    ImGui::NavMoveRequestResolveWithLastItem(&context.NavMoveResultLocal);
}

void begin_flat_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM < 19090
  ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NavFlattened);
#else
  ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened);
#endif
}

void add_font(const FontSource& source, [[maybe_unused]] float scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
#if IMGUI_VERSION_NUM < 19200
  config.SizePixels = source.size * scale;
#else
  // It makes glyphs for the framebuffer's scale as they are needed.
  config.SizePixels = source.size;
#endif
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;  // Light text on a dark ground looks thinner than it is.
  config.GlyphRanges = source.glyphs;
  config.MergeMode = source.merged;
  if (!source.face) {
    atlas.AddFontDefault(&config);
    return;
  }
  config.FontNo = static_cast<decltype(config.FontNo)>(source.face->index());
  config.FontData = const_cast<unsigned char*>(source.face->bytes().data());
  config.FontDataSize = static_cast<int>(source.face->bytes().size());
#if IMGUI_VERSION_NUM < 19200
  // Told beforehand that the bytes are not its own, it would copy all their megabytes.
  atlas.AddFont(&config);
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#else
  config.FontDataOwnedByAtlas = false;
  atlas.AddFont(&config);
#endif
}

void build_fonts([[maybe_unused]] float scale) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().FontGlobalScale = 1 / scale;
  ImGui::GetIO().Fonts->Build();
#else
  // The renderer says so too, but a frame may be built without one.
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

}  // namespace plusone::ui::imgui_versions
