#include "app/game/modes.hpp"

#include <fmt/format.h>

#include "app/game/dojo_mode.hpp"
#include "app/game/game.hpp"
#include "storage/error.hpp"

namespace plusone::app {

ModeFactory mode_named(std::string_view name) {
  if (name == "dojo") return [](Game& game) { return std::make_unique<DojoMode>(game); };
  if (name == "arena" || name == "adventure") {
    throw storage::Error(
        fmt::format("--mode {} is not available in this version; use --mode dojo", name));
  }
  throw storage::Error(fmt::format("--mode: no mode is called \"{}\"; use dojo", name));
}

void leave_mode(Game& game, const Mode& current) {
  if (!dynamic_cast<const DojoMode*>(&current)) game.next_mode = mode_named("dojo");
}

}  // namespace plusone::app
