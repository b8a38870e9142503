// The screens of the adventure mode. Each is a Mode of its own.
#pragma once

#include "client/modes/live_play.hpp"
#include "client/stores/save_store.hpp"
#include "client/stores/settings_store.hpp"

namespace plusone::client {

struct AdventureServices : PlayServices {
  SaveStore& save;
  SettingsStore& settings;
};

// The routes; or what is wrong with the save; or, with --demo, the first run.
std::unique_ptr<Mode> enter_adventure(const AdventureServices& services);

std::unique_ptr<Mode> enter_routes(const AdventureServices& services,
                                   std::optional<Journey> selected);
std::unique_ptr<Mode> enter_save_trouble(const AdventureServices& services, std::string trouble);
std::unique_ptr<Mode> enter_loadout(const AdventureServices& services, const Trip& trip);
std::unique_ptr<Mode> enter_inventory(const AdventureServices& services, const ToInventory& to);
std::unique_ptr<Mode> enter_run(const AdventureServices& services, const Trip& trip);
// The furthest open route, with the gear that suits it.
std::unique_ptr<Mode> enter_demo_run(const AdventureServices& services);
// The ending and the timing record, or before the last boss is beaten, the record alone.
std::unique_ptr<Mode> enter_record(const AdventureServices& services);
// Without a seed, today's.
std::unique_ptr<Mode> enter_gauntlet(const AdventureServices& services,
                                     std::optional<std::int64_t> seed);

}  // namespace plusone::client
