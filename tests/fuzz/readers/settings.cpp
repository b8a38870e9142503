#include "fuzz/readers/readers.hpp"
#include "storage/error.hpp"
#include "storage/settings_file.hpp"

namespace plusone::fuzz {
namespace {

void use_settings(const std::filesystem::path& file) {
  const storage::SettingsFile kept(file);
  const storage::LoadedSettings loaded = kept.load();
  if (!loaded.faults.empty()) throw storage::Error(loaded.faults.front());

  storage::Settings changed = loaded.settings;
  changed.shake = !changed.shake;
  changed.keys["attack"] = {"H"};
  kept.save(loaded.settings, changed);
  const storage::LoadedSettings again = kept.load();
  require(again.faults.empty() && again.settings == changed,
          "settings are read as they were saved");
  require(again.warnings.size() == loaded.warnings.size(), "saving keeps the unknown keys");
}

Texts settings_seeds() {
  return texts_in({"tests/settings"});
}

}  // namespace

Reader settings_reader() {
  return {"settings", use_settings, settings_seeds};
}

}  // namespace plusone::fuzz
