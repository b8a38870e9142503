#include "storage/save.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

#include "storage/camp_json.hpp"
#include "storage/error.hpp"
#include "storage/files.hpp"
#include "storage/setup_json.hpp"
#include "storage/text.hpp"

namespace plusone::storage {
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
  const auto effect = field.find("effect");
  if (effect && !effect->is_null()) armor.effect = read_content_name(*effect);
  return armor;
}

Json owned_armor_json(const OwnedArmor& armor) {
  Json json{{"rating", name_of(armor.rating)}};
  if (!armor.effect.empty()) json["effect"] = armor.effect;
  return json;
}

// Writes over `save`, so that keys which this version does not know stay in it.
std::string save_text(const Progress& progress, Json save) {
  save["format"] = kSaveFormat;
  save["version"] = kSaveVersion;
  save["gold"] = progress.gold;
  save["xp"] = progress.xp;
  save["runs"] = progress.runs;
  save["wins"] = progress.wins;
  save["weapons"] = progress.weapons;
  save["worn"] = owned_armor_json(progress.worn);
  Json& inventory = save["inventory"] = Json::array();
  for (const OwnedArmor& armor : progress.inventory) inventory.push_back(owned_armor_json(armor));
  save["skill_extensions"] = progress.skill_extensions;
  save["weapon_extensions"] = progress.weapon_extensions;
  save["camp"] = camp_json(progress.camp);
  return json_text(save, 2) + '\n';
}

// A broken link or a folder that cannot be searched is not the same as no file.
bool is_absent(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type() ==
         std::filesystem::file_type::not_found;
}

std::filesystem::path with_tag(std::filesystem::path path, std::string_view tag) {
  return path.replace_extension(fmt::format("{}{}", tag, path.extension().string()));
}

std::optional<std::filesystem::path> set_aside(const std::filesystem::path& path,
                                               std::string_view tag) {
  if (is_absent(path)) return std::nullopt;
  std::filesystem::path aside = claim_new_file(with_tag(path, tag));
  if (std::rename(path.c_str(), aside.c_str()) != 0) throw_system_error(path, "cannot be moved");
  return aside;
}

// Held until the file closes, which the system also sees to when a process dies.
File lock_save(std::filesystem::path path) {
  constexpr std::chrono::seconds kPatience{10};
  constexpr std::chrono::milliseconds kRetry{1};
  File lock = open_to_write(path.replace_extension("lock"), "ab");
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (::flock(::fileno(lock.get()), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK && errno != EINTR) throw_system_error(path, "cannot be locked");
    if (std::chrono::steady_clock::now() > deadline) {
      throw Error({path.string()}, "another copy of the game holds the save and does not let go");
    }
    std::this_thread::sleep_for(kRetry);
  }
  return lock;
}

}  // namespace

Progress read_progress(const Field& root) {
  // Unlike a file written by hand, a save must say what it is.
  root.at("format");
  root.at("version");
  root.check_format(kSaveFormat, kSaveVersion);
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
  if (const auto camp = root.find("camp"); camp && !camp->is_null())
    progress.camp = read_camp(*camp);
  return progress;
}

std::vector<std::string> unknown_names(const Progress& progress, const Tuning& content) {
  std::vector<std::string> lines;
  const auto check = [&](std::string_view what, const auto& table, const std::string& name) {
    if (table.find(name)) return;
    lines.push_back(fmt::format("the content has no {} \"{}\"; it stays in the save, unused", what,
                                printable(name)));
  };
  for (const auto& won : progress.wins) check("route", content.routes, won.first);
  for (const std::string& weapon : progress.weapons) check("weapon", content.weapons, weapon);
  for (const OwnedArmor& armor : progress.inventory) {
    if (!armor.effect.empty()) check("armor effect", content.effects, armor.effect);
  }
  return lines;
}

std::filesystem::path SaveFile::backup_path() const {
  return with_tag(path_, "backup");
}

Progress SaveFile::load() const {
  // The backup is looked at first, as another copy makes it after the save.
  const bool has_backup = !is_absent(backup_path());
  if (is_absent(path_)) {
    if (has_backup) throw Error({path_.string()}, "is missing, though its backup is there");
    return {};
  }
  const Document document(path_);
  return read_progress(document.root());
}

std::optional<Progress> SaveFile::backup() const {
  try {
    const Document document(backup_path());
    return read_progress(document.root());
  } catch (const Error&) {
    return std::nullopt;
  }
}

Progress SaveFile::update(const ProgressChange& change) const {
  const File lock = lock_save(path_);
  const Progress before = load();
  Progress after = before;
  change(after);
  if (after == before) return after;

  remove_drafts(path_.parent_path());
  Json save = Json::object();
  if (!is_absent(path_)) {
    const Document document(path_);
    save = document.root().to_json();
    write_atomically(backup_path(), read_text(path_));
  }
  write_atomically(path_, save_text(after, std::move(save)));
  return after;
}

std::optional<std::filesystem::path> SaveFile::restore_backup() const {
  const File lock = lock_save(path_);
  if (loads()) return std::nullopt;
  const Document document(backup_path());
  read_progress(document.root());
  auto aside = set_aside(path_, "damaged");
  write_atomically(path_, read_text(backup_path()));
  return aside;
}

std::optional<std::filesystem::path> SaveFile::start_afresh() const {
  const File lock = lock_save(path_);
  if (loads()) return std::nullopt;
  auto aside = set_aside(path_, "damaged");
  set_aside(backup_path(), "old");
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

}  // namespace plusone::storage
