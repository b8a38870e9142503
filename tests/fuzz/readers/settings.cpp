#include "base/error.hpp"
#include "fuzz/readers/readers.hpp"
#include "io/settings/settings_file.hpp"

namespace plusone::fuzz {
namespace {

void use_settings(const std::filesystem::path& file) {
  const io::SettingsFile kept(file);
  const io::LoadedSettings loaded = kept.load();
  if (!loaded.faults.empty()) throw Error(loaded.faults.front());

  io::Settings changed = loaded.settings;
  changed.shake = !changed.shake;
  changed.keys["attack"] = {"H"};
  kept.save(loaded.settings, changed);
  const io::LoadedSettings again = kept.load();
  require(again.faults.empty() && again.settings == changed,
          "settings are read as they were saved");
  require(again.warnings.size() == loaded.warnings.size(), "saving keeps the unknown keys");
}

Texts settings_seeds() {
  return texts_in({"tests/fuzz/seeds/settings"});
}

}  // namespace

Reader settings_reader() {
  return {"settings", use_settings, settings_seeds};
}

}  // namespace plusone::fuzz
