#include "io/save/camp_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/scenario/setup_json.hpp"

namespace plusone::io {
namespace {

// Far beyond what any tuning gives, and small enough that no sum or product overflows.
constexpr std::int64_t kLargestCount = 1'000'000;
// One less than a whole, in the parts that each carry counts.
constexpr std::int64_t kLastSixtieth = 59;
constexpr std::int64_t kLastMillionth = 999'999;
constexpr std::int64_t kLastSixtyMillionth = 59'999'999;

std::int64_t count_at(const Field& object, std::string_view key, std::int64_t most) {
  const auto field = object.find(key);
  return field ? field->integer(0, most) : 0;
}

template <NamedEnum E>
EnumArray<E, std::int64_t> counts_at(const Field& object, std::string_view key, std::int64_t most) {
  EnumArray<E, std::int64_t> counts;
  if (const auto field = object.find(key)) {
    field->allow_keys(kNamesOf<E>);
    for (const E item : every<E>()) counts[item] = count_at(*field, name_of(item), most);
  }
  return counts;
}

template <NamedEnum E>
Json counts_json(const EnumArray<E, std::int64_t>& counts) {
  Json object = Json::object();
  for (const E item : every<E>()) object[std::string(name_of(item))] = counts[item];
  return object;
}

template <NamedEnum E>
EnumArray<E, bool> read_set(const Field& list, std::string_view what) {
  EnumArray<E, bool> set;
  for (const Field& name : list.elements()) set[read_enum<E>(name, what)] = true;
  return set;
}

template <NamedEnum E>
Json set_json(const EnumArray<E, bool>& set) {
  Json names = Json::array();
  for (const E item : every<E>()) {
    if (set[item]) names.push_back(name_of(item));
  }
  return names;
}

void read_roles(const Field& list, Gnome& gnome) {
  for (const Field& name : list.elements()) {
    const auto role = read_enum<GnomeRole>(name, "role");
    if (gnome.has(role)) name.fail("a gnome cannot have the same role twice");
    gnome.roles.push_back(role);
  }
  if (gnome.roles.size() > kMostRoles) list.fail("a gnome has at most two roles");
}

Training read_training(const Field& field) {
  field.allow_keys({"minutes_done", "minutes"});
  const std::int64_t takes = field.at("minutes").integer(1, kLargestCount);
  return {Minutes(count_at(field, "minutes_done", takes - 1)), Minutes(takes)};
}

Gnome read_gnome(const Field& field) {
  field.allow_keys({"name", "rescued_from", "level", "xp", "roles", "bed", "cooldown_minutes",
                    "training", "xp_carry", "foraged_minutes"});
  Gnome gnome{.name = field.at("name").text(),
              .level = static_cast<int>(count_at(field, "level", kTopGnomeLevel)),
              .xp = count_at(field, "xp", kLargestStock),
              .cooldown = Minutes(count_at(field, "cooldown_minutes", kLargestCount)),
              .xp_carry = count_at(field, "xp_carry", kLastSixtieth),
              .foraged = Minutes(count_at(field, "foraged_minutes", kLastSixtieth))};
  if (!is_gnome_name(gnome.name)) {
    field.at("name").fail(
        fmt::format("a name is one line of 1 to {} characters", kLongestGnomeName));
  }
  if (const auto boss = field.find("rescued_from")) {
    gnome.rescued_from = lower_case(trimmed(boss->text()));
  }
  if (const auto roles = field.find("roles")) read_roles(*roles, gnome);
  if (const auto training = field.given("training")) {
    if (gnome.level == kTopGnomeLevel) training->fail("a gnome at the top level cannot train");
    gnome.training = read_training(*training);
  }
  return gnome;
}

// Only the order of the beds counts, so that a gnome can be added or taken out by hand.
std::vector<Gnome> read_gnomes(const Field& list) {
  std::vector<Gnome> gnomes;
  std::vector<std::pair<std::int64_t, GnomeId>> queue;
  for (const Field& field : list.elements()) {
    if (gnomes.size() == kMostGnomes) {
      field.fail(fmt::format("a camp takes at most {} gnomes", kMostGnomes));
    }
    gnomes.push_back(read_gnome(field));
    const auto bed = field.find("bed");
    queue.emplace_back(bed ? bed->integer(0, kLargestCount) : kLargestCount, queue.size());
  }
  std::ranges::sort(queue);
  int bed = 0;
  for (const auto& place : queue) gnomes[place.second].bed = bed++;
  return gnomes;
}

Json gnome_json(const Gnome& gnome) {
  Json json{{"name", gnome.name},
            {"rescued_from", gnome.rescued_from},
            {"level", gnome.level},
            {"xp", gnome.xp},
            {"roles", Json::array()},
            {"bed", gnome.bed},
            {"cooldown_minutes", gnome.cooldown.count()},
            {"xp_carry", gnome.xp_carry},
            {"foraged_minutes", gnome.foraged.count()}};
  for (const GnomeRole role : gnome.roles) json["roles"].push_back(name_of(role));
  if (gnome.training) {
    json["training"] = {{"minutes_done", gnome.training->done.count()},
                        {"minutes", gnome.training->takes.count()}};
  }
  return json;
}

Carries read_carries(const Field& field) {
  field.allow_keys({"microseconds", "work", "mining_energy", "can"});
  return {.time = Duration(count_at(field, "microseconds", kLastSixtyMillionth)),
          .work = counts_at<Chore>(field, "work", kLastSixtyMillionth),
          .mining_energy = count_at(field, "mining_energy", kLastMillionth),
          .can = count_at(field, "can", kLargestCount)};
}

}  // namespace

Camp read_camp(const Field& field) {
  field.allow_keys({"minutes", "gnomes", "stock", "sown", "ripe", "stumps_cleared", "built",
                    "paused", "weapon_levels", "carries"});
  Camp camp{.age = Minutes(count_at(field, "minutes", kLargestStock)),
            .stock = counts_at<Resource>(field, "stock", kLargestStock),
            .sown = count_at(field, "sown", kLargestCount),
            .stumps_cleared = static_cast<int>(count_at(field, "stumps_cleared", kLargestCount))};
  camp.ripe = count_at(field, "ripe", kLargestCount - camp.sown);
  if (const auto gnomes = field.find("gnomes")) camp.gnomes = read_gnomes(*gnomes);
  if (const auto built = field.find("built")) camp.built = read_set<Building>(*built, "building");
  if (const auto paused = field.find("paused")) camp.paused = read_set<Chore>(*paused, "chore");
  if (const auto levels = field.find("weapon_levels")) {
    for (const Field& level : levels->members()) {
      camp.weapon_levels[level.key()] = level.integer(0, kLargestCount);
    }
  }
  if (const auto carries = field.find("carries")) camp.carries = read_carries(*carries);
  return camp;
}

Json camp_json(const Camp& camp) {
  Json gnomes = Json::array();
  for (const Gnome& gnome : camp.gnomes) gnomes.push_back(gnome_json(gnome));
  return {{"minutes", camp.age.count()},
          {"gnomes", gnomes},
          {"stock", counts_json(camp.stock)},
          {"sown", camp.sown},
          {"ripe", camp.ripe},
          {"stumps_cleared", camp.stumps_cleared},
          {"built", set_json(camp.built)},
          {"paused", set_json(camp.paused)},
          {"weapon_levels", camp.weapon_levels},
          {"carries",
           {{"microseconds", camp.carries.time.count()},
            {"work", counts_json(camp.carries.work)},
            {"mining_energy", camp.carries.mining_energy},
            {"can", camp.carries.can}}}};
}

}  // namespace plusone::io
