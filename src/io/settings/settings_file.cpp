#include "io/settings/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/json/schema.hpp"
#include "os/files.hpp"
#include "os/kept_files.hpp"

namespace plusone::io {
namespace {

constexpr std::size_t kMostKeysAControl = 2;

constexpr Limits<Duration> kLagLimits{Lag::kLeast, Lag::kMost};

// The one list of the file's plain values. visit(key, help, get, limits...) is called for each,
// where get(settings) is a reference to the value.
template <class Visit>
void for_each_setting(Visit visit) {
  visit("width", "Of the window, in pixels.", std::mem_fn(&Settings::width), Settings::kWidth);
  visit("height", "Of the window, in pixels.", std::mem_fn(&Settings::height), Settings::kHeight);
  visit("full_screen", "Whether the game fills the screen.", std::mem_fn(&Settings::full_screen));
  visit("interface_scale", "On top of the scale that follows from the window's size.",
        std::mem_fn(&Settings::interface_scale), Settings::kInterfaceScale);
  visit("volume", "Of all sound.", std::mem_fn(&Settings::volume), Settings::kVolume);
  visit("music_volume", "As a share of the volume.", std::mem_fn(&Settings::music_volume),
        Settings::kVolume);
  visit("colour_blind", "Uses the colour-blind palette.", std::mem_fn(&Settings::colour_blind));
  visit("shake", "Whether the screen shakes.", std::mem_fn(&Settings::shake));
  visit("flashes", "Whether the screen flashes.", std::mem_fn(&Settings::flashes));
  visit("frame_meter", "Whether the frame meter is shown.", std::mem_fn(&Settings::frame_meter));
  visit("game_speed", "Multiplies the speed of play.", std::mem_fn(&Settings::game_speed),
        Settings::kGameSpeed);
  const auto display_lag = [](auto& settings) -> auto& {
    return settings.lag.display;
  };
  const auto audio_lag = [](auto& settings) -> auto& {
    return settings.lag.audio;
  };
  visit("display_lag_ms", "How late the picture is, in milliseconds.", display_lag, kLagLimits);
  visit("audio_lag_ms",
        "How late the sound is, in milliseconds. By default as late as the picture.", audio_lag,
        kLagLimits);
  visit("gamepad", "Whether a gamepad is used.", std::mem_fn(&Settings::gamepad));
  visit("dead_zone", "The share of the stick's travel that does nothing.",
        std::mem_fn(&Settings::dead_zone), Settings::kDeadZone);
}

using SettingMilliseconds = std::chrono::duration<double, std::milli>;

bool read_setting(const Field& field) {
  return field.boolean();
}
int read_setting(const Field& field, Limits<int> limits) {
  return static_cast<int>(field.integer(limits.low, limits.high));
}
double read_setting(const Field& field, Limits<double> limits) {
  return field.number(limits.low, limits.high);
}
Duration read_setting(const Field& field, Limits<Duration> limits) {
  return std::chrono::round<Duration>(SettingMilliseconds(field.number(
      SettingMilliseconds(limits.low).count(), SettingMilliseconds(limits.high).count())));
}

Schema setting_schema() {
  return Schema::flag();
}
Schema setting_schema(Limits<int> limits) {
  return Schema::whole(limits.low, limits.high);
}
Schema setting_schema(Limits<double> limits) {
  return Schema::number(limits.low, limits.high);
}
Schema setting_schema(Limits<Duration> limits) {
  return Schema::number(to_milliseconds(limits.low), to_milliseconds(limits.high));
}

Schema rebound_schema(const std::vector<std::string_view>& controls, std::string_view definition) {
  std::vector<SchemaKey> keys;
  keys.reserve(controls.size());
  for (const std::string_view control : controls)
    keys.push_back({control, Schema::defined(definition), "One or two. An empty list unbinds it."});
  return Schema::object(keys);
}

Json binding_schema(const std::vector<std::string_view>& names) {
  const Schema name = Schema::choice(names);
  return Schema::any_of(name, Schema::list(name, 0, kMostKeysAControl)).json();
}

template <class T>
Json setting_json(T value) {
  return value;
}
Json setting_json(Duration value) {
  return SettingMilliseconds(value).count();
}
Json setting_json(std::optional<Duration> value) {
  return value ? setting_json(*value) : Json();
}

// Reads on past a bad value, so that one slip of the hand does not cost a player their keys.
class SettingsReader {
 public:
  explicit SettingsReader(const BindingNames& names) : names_(names) {}

  LoadedSettings read(const Field& root) {
    std::vector<std::string_view> known{"format", "version", kSchemaKey, "keys", "buttons"};
    for_each_setting([&](std::string_view key, const char* /*help*/, auto get, auto... limits) {
      known.push_back(key);
      const std::optional<Field> field = root.find(key);
      if (!field || field->is_null()) return;
      attempt([&] { get(loaded_.settings) = read_setting(*field, limits...); });
    });
    attempt([&] { read_rebound(root.find("keys"), "key", names_.keys, loaded_.settings.keys); });
    attempt([&] {
      read_rebound(root.find("buttons"), "button", names_.buttons, loaded_.settings.buttons);
    });
    for (const Field& member : root.members()) warn_unless_known(member, "setting", known);
    return loaded_;
  }

 private:
  void attempt(const std::function<void()>& step) {
    try {
      step();
    } catch (const Error& error) {
      loaded_.faults.emplace_back(error.what());
    }
  }

  bool warn_unless_known(const Field& member, std::string_view what,
                         const std::vector<std::string_view>& known) {
    if (known.empty() || std::ranges::find(known, member.key()) != known.end()) return true;
    Place place = member.key_place();
    place.key.clear();
    loaded_.warnings.emplace_back(Error(place, unknown_name(what, member.key(), known)).what());
    return false;
  }

  void read_rebound(const std::optional<Field>& table, std::string_view what,
                    const std::vector<std::string_view>& names, Rebound& rebound) {
    if (!table) return;
    for (const Field& control : table->members()) {
      if (!warn_unless_known(control, "control", names_.controls)) continue;
      attempt([&] { rebound[control.key()] = read_names(control, what, names); });
    }
  }

  static std::vector<std::string> read_names(const Field& control, std::string_view what,
                                             const std::vector<std::string_view>& names) {
    const std::vector<Field> given = control.is_text() ? std::vector{control} : control.elements();
    if (given.size() > kMostKeysAControl) {
      control.fail(fmt::format("a control takes at most {}", counted(kMostKeysAControl, what)));
    }
    std::vector<std::string> result;
    result.reserve(given.size());
    for (const Field& name : given) {
      result.emplace_back(names.empty() ? name.text() : names[name.choice(what, names)]);
    }
    return result;
  }

  const BindingNames& names_;
  LoadedSettings loaded_;
};

void write_rebound(Json& table, const Rebound& before, const Rebound& after) {
  if (!table.is_object()) table = Json::object();
  for (const auto& entry : before) {
    if (!after.contains(entry.first)) table.erase(entry.first);
  }
  for (const auto& [control, names] : after) {
    const auto old = before.find(control);
    if (old == before.end() || old->second != names) table[control] = names;
  }
}

// Every value is written out, so that the file shows what can be set.
std::string settings_text(Json file, const Settings& before, const Settings& after) {
  const Settings defaults;
  file["format"] = kSettingsFormat;
  file["version"] = kSettingsVersion;
  for_each_setting([&](const char* key, const char* /*help*/, auto get, auto... /*limits*/) {
    if (get(before) != get(after)) {
      file[key] = setting_json(get(after));
    } else if (!file.contains(key)) {
      file[key] = setting_json(get(defaults));
    }
  });
  write_rebound(file["keys"], before.keys, after.keys);
  write_rebound(file["buttons"], before.buttons, after.buttons);
  return json_text(file, 2) + '\n';
}

}  // namespace

Schema settings_schema(const BindingNames& names) {
  const Settings defaults;
  std::vector<SchemaKey> keys;
  for_each_setting([&](std::string_view key, const char* help, auto get, auto... limits) {
    keys.push_back(
        {key, setting_schema(limits...).or_null().by_default(setting_json(get(defaults))), help});
  });
  keys.push_back({"keys", rebound_schema(names.controls, "keys"),
                  "By control. A key is named after its position on a US keyboard."});
  keys.push_back({"buttons", rebound_schema(names.controls, "buttons"), "By control."});
  return Schema::object(keys)
      .as_file(kSettingsFormat, kSettingsVersion)
      .with_word("definitions", {{"keys", binding_schema(names.keys)},
                                 {"buttons", binding_schema(names.buttons)}});
}

bool looks_like_settings(const Field& root) {
  bool found = root.find("keys") || root.find("buttons");
  for_each_setting([&](std::string_view key, const char* /*help*/, auto /*get*/,
                       auto... /*limits*/) { found = found || root.find(key); });
  return found;
}

LoadedSettings read_settings(const Field& root, const BindingNames& names) {
  root.check_format(kSettingsFormat, kSettingsVersion);
  return SettingsReader(names).read(root);
}

LoadedSettings SettingsFile::load() const {
  if (os::is_absent(path_)) return {};
  try {
    const Document document(path_);
    return read_settings(document.root(), names_);
  } catch (const Error& error) {
    return {.faults = {error.what()}};
  }
}

void SettingsFile::save(const Settings& before, const Settings& after) const {
  const os::File lock = os::lock_beside(path_);
  Json file = Json::object();
  if (!os::is_absent(path_)) {
    const Document document(path_);
    const LoadedSettings loaded = read_settings(document.root(), names_);
    if (!loaded.faults.empty()) throw Error(loaded.faults.front());
    file = document.root().to_json();
    // Comments cannot be written back.
    if (document.has_comments()) {
      os::write_atomically(os::claim_new_file(os::with_tag(path_, "commented")),
                           os::read_text(path_));
    }
  }
  os::write_atomically(path_, settings_text(std::move(file), before, after));
}

std::optional<std::filesystem::path> SettingsFile::set_aside_if_faulty() const {
  const os::File lock = os::lock_beside(path_);
  return load().faults.empty() ? std::nullopt : os::set_aside(path_, "damaged");
}

}  // namespace plusone::io
