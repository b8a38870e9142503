#include "io/save/save.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/save/camp_json.hpp"
#include "io/save/records_json.hpp"
#include "io/scenario/setup_json.hpp"
#include "os/files.hpp"
#include "os/kept_files.hpp"

namespace plusone::io {
namespace {

std::int64_t read_total(const Field& field) {
  return field.integer(0, kLargestTotal);
}

std::string read_content_name(const Field& field) {
  return lower_case(trimmed(field.text()));
}

Counts read_counts(const Field& field) {
  Counts counts;
  for (const Field& member : field.members()) counts[member.key()] = read_total(member);
  return counts;
}

OwnedArmor read_owned_armor(const Field& field) {
  field.allow_keys({"rating", "effect"});
  OwnedArmor armor{read_enum<Rating>(field.at("rating"), "rating")};
  if (const auto effect = field.given("effect")) armor.effect = read_content_name(*effect);
  return armor;
}

Json owned_armor_json(const OwnedArmor& armor) {
  Json json{{"rating", name_of(armor.rating)}};
  if (!armor.effect.empty()) json["effect"] = armor.effect;
  return json;
}

// An optional member is left out while it has nothing to say.
void put_if(bool wanted, Json& save, const char* key, Json value) {
  if (wanted) {
    save[key] = std::move(value);
  } else {
    save.erase(key);
  }
}

// Writes over `save`, so that keys which this version does not know stay in it.
std::string save_text(const Progress& progress, Json save) {
  save["format"] = kSaveFormat;
  save["version"] = kSaveVersion;
  save["gold"] = progress.gold;
  save["xp"] = progress.xp;
  save["runs"] = progress.runs;
  save["wins"] = progress.wins;
  put_if(!progress.assisted_wins.empty(), save, "assisted_wins", progress.assisted_wins);
  save["weapons"] = progress.weapons;
  save["worn"] = owned_armor_json(progress.worn);
  Json& inventory = save["inventory"] = Json::array();
  for (const OwnedArmor& armor : progress.inventory) inventory.push_back(owned_armor_json(armor));
  save["skill_extensions"] = progress.skill_extensions;
  save["weapon_extensions"] = progress.weapon_extensions;
  save["camp"] = camp_json(progress.camp);
  put_if(progress.timing != TimingRecord{}, save, "timing", timing_record_json(progress.timing));
  put_if(progress.ending_seen, save, "ending_seen", true);
  put_if(!progress.gauntlet_bests.empty(), save, "gauntlet",
         gauntlet_bests_json(progress.gauntlet_bests));
  return json_text(save, 2) + '\n';
}

Progress progress_at(const std::filesystem::path& file) {
  const Document document(file);
  return read_progress(document.root());
}

}  // namespace

Progress read_progress(const Field& root) {
  root.require_format(kSaveFormat, kSaveVersion);
  const std::vector<Field> weapons = root.at("weapons").elements(2);
  Progress progress{.gold = read_total(root.at("gold")),
                    .xp = read_total(root.at("xp")),
                    .runs = read_total(root.at("runs")),
                    .wins = read_counts(root.at("wins")),
                    .inventory = {},
                    .worn = read_owned_armor(root.at("worn")),
                    .weapons = {read_content_name(weapons[0]), read_content_name(weapons[1])},
                    .skill_extensions = read_counts(root.at("skill_extensions")),
                    .weapon_extensions = read_counts(root.at("weapon_extensions"))};
  for (const Field& armor : root.at("inventory").elements()) {
    acquire(progress, read_owned_armor(armor));
  }
  acquire(progress, progress.worn);
  if (const auto assisted = root.given("assisted_wins")) {
    progress.assisted_wins = read_counts(*assisted);
  }
  if (const auto camp = root.given("camp")) progress.camp = read_camp(*camp);
  if (const auto timing = root.given("timing")) progress.timing = read_timing_record(*timing);
  if (const auto seen = root.given("ending_seen")) progress.ending_seen = seen->boolean();
  if (const auto bests = root.given("gauntlet")) {
    progress.gauntlet_bests = read_gauntlet_bests(*bests);
  }
  return progress;
}

std::filesystem::path SaveFile::backup_path() const {
  return os::with_tag(path_, "backup");
}

Progress SaveFile::load() const {
  // The backup is looked at first, as another copy makes it after the save.
  const bool has_backup = !os::is_absent(backup_path());
  if (os::is_absent(path_)) {
    if (has_backup) throw Error({path_.string()}, "is missing, though its backup is there");
    return {};
  }
  return progress_at(path_);
}

std::optional<Progress> SaveFile::backup() const {
  try {
    return progress_at(backup_path());
  } catch (const Error&) {
    return std::nullopt;
  }
}

Progress SaveFile::update(const ProgressChange& change) const {
  const os::File lock = os::lock_beside(path_);
  const Progress before = load();
  Progress after = before;
  change(after);
  if (after == before) return after;

  os::remove_drafts(path_.parent_path());
  Json save = Json::object();
  if (!os::is_absent(path_)) {
    const Document document(path_);
    save = document.root().to_json();
    os::write_atomically(backup_path(), os::read_text(path_));
  }
  os::write_atomically(path_, save_text(after, std::move(save)));
  return after;
}

std::optional<std::filesystem::path> SaveFile::restore_backup() const {
  const os::File lock = os::lock_beside(path_);
  if (loads()) return std::nullopt;
  progress_at(backup_path());
  auto aside = os::set_aside(path_, "damaged");
  os::write_atomically(path_, os::read_text(backup_path()));
  return aside;
}

std::optional<std::filesystem::path> SaveFile::start_afresh() const {
  const os::File lock = os::lock_beside(path_);
  if (loads()) return std::nullopt;
  auto aside = os::set_aside(path_, "damaged");
  os::set_aside(backup_path(), "old");
  return aside;
}

bool SaveFile::loads() const {
  try {
    load();
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace plusone::io
