#include "client/stores/settings_store.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/error.hpp"
#include "base/messages.hpp"
#include "client/input/rebinding.hpp"
#include "client/stores/replace_file.hpp"

namespace plusone::client {
namespace {

constexpr const char* kSettingsTopic = "settings";

io::SettingsFile settings_file(const PlayOptions& options) {
  return io::SettingsFile(options.user_dirs.settings(), binding_names());
}

}  // namespace

io::LoadedSettings load_settings(const PlayOptions& options) {
  io::LoadedSettings loaded = settings_file(options).load();
  if (options.flagged_settings) options.flagged_settings(loaded.settings);
  return loaded;
}

SettingsStore::SettingsStore(const PlayOptions& options, ui::Notices& notices, Listener listener)
    : path_(options.user_dirs.settings()),
      file_(settings_file(options)),
      notices_(notices),
      listener_(std::move(listener)) {
  const io::LoadedSettings loaded = load_settings(options);
  settings_ = saved_ = loaded.settings;
  print_warnings(loaded.faults);
  print_warnings(loaded.warnings);
  const std::vector<std::string> problems = binding_problems(settings_);
  print_warnings(problems);
  if (!problems.empty()) notices_.say("bindings", problems.front(), ui::Tone::bad);
  if (loaded.faults.empty()) return;
  faulty_ = true;
  trouble_ = loaded.faults.front();
  notices_.say(kSettingsTopic,
               fmt::format("{}\nThe file is left as it is, and defaults stand in.", *trouble_),
               ui::Tone::bad);
}

SettingsStore::~SettingsStore() {
  flush();
}

void SettingsStore::change(const io::SettingsChange& change) {
  const io::Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  save_wanted_ = true;
  listener_(before);
  update();
}

void SettingsStore::update() {
  if (saving_.finished()) finish_saving();
  if (saving_.started() || !std::exchange(save_wanted_, false)) return;
  being_saved_ = settings_;
  saving_ = os::jobs().start([this]() -> std::optional<Failure> {
    try {
      file_.save(saved_, being_saved_);
      return std::nullopt;
    } catch (const Error& error) {
      return Failure{error.what(), !file_.load().faults.empty()};
    }
  });
}

void SettingsStore::flush() {
  while (saving_.started()) {
    finish_saving();
    update();
  }
}

void SettingsStore::finish_saving() {
  const std::optional<Failure> failure = saving_.take();
  faulty_ = failure && failure->faulty_file;
  if (!failure) {
    saved_ = being_saved_;
    if (std::exchange(trouble_, std::nullopt)) notices_.clear(kSettingsTopic);
  } else if (std::exchange(trouble_, failure->cause) != failure->cause) {
    notices_.say(kSettingsTopic, fmt::format("Settings not saved: {}", failure->cause),
                 ui::Tone::bad);
  }
}

std::optional<std::filesystem::path> SettingsStore::replace(const io::Settings& settings,
                                                            const std::string& text) {
  flush();
  auto replaced = replace_file(path_, text);
  faulty_ = false;
  trouble_.reset();
  saved_ = settings;
  const io::Settings before = std::exchange(settings_, settings);
  settings_.width = before.width;
  settings_.height = before.height;
  settings_.full_screen = before.full_screen;
  save_wanted_ = settings_ != saved_;
  listener_(before);
  update();
  return replaced;
}

void SettingsStore::replace_faulty_file() {
  flush();
  try {
    if (const auto aside = file_.set_aside_if_faulty()) {
      saved_ = {};
      trouble_.reset();
      notices_.say(kSettingsTopic, fmt::format("The old file is now {}", aside->string()));
    }
  } catch (const Error& error) {
    trouble_ = error.what();
    return;
  }
  save_wanted_ = true;
  update();
  flush();
}

}  // namespace plusone::client
