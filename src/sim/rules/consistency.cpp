// What no single range can say: tunables that must keep an order, and entries that must exist.
#include <fmt/format.h>

#include <numeric>

#include "sim/rules/declaration.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone {
namespace {

struct Keyed {
  std::string key;
  double value{};
};

void require_order(const Keyed& low, const Keyed& high, std::string_view otherwise) {
  if (low.value <= high.value) return;
  throw TuningError(high.key,
                    fmt::format("{}: {} is {}, but {} is {}", otherwise, high.key, high.value,
                                low.key, low.value),
                    low.key);
}

void check_display(const Tuning& tuning) {
  if (tuning.target.fps > 0 && tuning.target.fps < 1) {
    throw TuningError("target.fps", "must be 0, which is exact, or at least 1");
  }
  require_order({"cue.red", to_seconds(tuning.cue.red)},
                {"cue.green", to_seconds(tuning.cue.green)}, "green is narrower than red");
}

void check_armor(const ArmorRules& rules) {
  const auto from = [&](ArmorClass weight) {
    return Keyed{fmt::format("armor.{}.from", name_of(weight)), 1.0 * rules.from[weight]};
  };
  require_order(from(ArmorClass::light), from(ArmorClass::medium), "the classes are out of order");
  require_order(from(ArmorClass::medium), from(ArmorClass::heavy), "the classes are out of order");
  if (std::accumulate(rules.hit_weight.items.begin(), rules.hit_weight.items.end(), 0) == 0) {
    throw TuningError("armor.hit_weight.torso", "one location must have a weight above zero");
  }
}

void check_bands(const Tuning& tuning) {
  const auto band = [&](std::size_t i) {
    return Keyed{fmt::format("stamina.band{}.from", i + 1), tuning.stamina.bands[i].from};
  };
  for (std::size_t i = 1; i < tuning.stamina.bands.size(); ++i) {
    require_order(band(i), band(i - 1), "the bands are out of order");
  }
}

void check_wounds(const WoundRules& rules) {
  const auto row = [&](std::size_t i) {
    return Keyed{fmt::format("wounds.row{}.up_to", i + 1), 1.0 * rules.table[i].up_to};
  };
  for (std::size_t i = 1; i < rules.table.size(); ++i) {
    require_order(row(i - 1), row(i), "the rows are out of order");
  }
  require_order({"wounds.solid_damage", 1.0 * rules.solid_damage},
                {"wounds.heavy_damage", 1.0 * rules.heavy_damage}, "the columns are out of order");
  require_order({"wounds.moderate_excess", 1.0 * rules.moderate_excess},
                {"wounds.severe_excess", 1.0 * rules.severe_excess}, "the steps are out of order");
}

void check_adventures(const Tuning& tuning) {
  for (const Length length : every<Length>()) {
    const WaveSpacing& spacing = tuning.adventure.spacing[length];
    const std::string group = fmt::format("adventure.spacing.{}.", name_of(length));
    require_order({group + "shortest", to_seconds(spacing.shortest)},
                  {group + "longest", to_seconds(spacing.longest)}, "the range is upside down");
  }
  for (const RouteSpec& route : tuning.routes.entries) {
    const std::string group = fmt::format("routes.{}.", route.name);
    require_order({group + "fewest", 1.0 * route.fewest}, {group + "most", 1.0 * route.most},
                  "the range is upside down");
    if (std::accumulate(route.drops.items.begin(), route.drops.items.end(), 0) == 0) {
      throw TuningError(group + "drops.minimal", "one rating must have a share above zero");
    }
  }
  for (const QuirkSpec& quirk : tuning.quirks.entries) {
    if (quirk.summons && tuning.units[*quirk.summons].quirk) {
      throw TuningError(fmt::format("quirks.{}.summons", quirk.name),
                        "a summoned unit may not have a quirk of its own",
                        fmt::format("units.{}.quirk", tuning.units[*quirk.summons].name));
    }
  }
}

void check_phases(const Tuning& tuning) {
  for (const PatternId id : tuning.patterns.ids()) {
    if (tuning.patterns[phases_of(tuning, id).back()].next != id) continue;
    throw TuningError(fmt::format("patterns.{}.next", tuning.patterns[id].name),
                      "its phases lead back to it, and would never end");
  }
}

void check_entries(const Tuning& tuning) {
  const auto require = [](bool present, std::string key) {
    if (!present) throw TuningError(std::move(key), "the content must have this entry");
  };
  require(!tuning.weapons.entries.empty(), "weapons");
  require(tuning.units.find(kHeroUnit).has_value(), fmt::format("units.{}", kHeroUnit));
  require(tuning.units.find(kDummyUnit).has_value(), fmt::format("units.{}", kDummyUnit));
  require(tuning.patterns.find(kGuardPattern).has_value(),
          fmt::format("patterns.{}", kGuardPattern));
}

}  // namespace

void check_consistency(const Tuning& tuning) {
  check_moves(tuning);
  check_display(tuning);
  check_armor(tuning.armor);
  check_bands(tuning);
  check_wounds(tuning.wounds);
  check_entries(tuning);
  check_phases(tuning);
  check_adventures(tuning);
}

}  // namespace plusone
