#pragma once

#include <SDL_video.h>

#include <filesystem>

namespace plusone::platform {

// The game does as well without one, so a picture that cannot be read leaves the system's icon.
void set_window_icon(SDL_Window& window, const std::filesystem::path& picture);

}  // namespace plusone::platform
