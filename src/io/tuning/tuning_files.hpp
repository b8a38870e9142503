// Loading, reloading and saving the content and tuning files. All that fails throws Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/tuning/content_text.hpp"
#include "os/paths.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone::io {

// The defaults: the declared values with every .json file at the top of `assets`.
SharedTuning load_content(const std::filesystem::path& assets = os::assets_dir());

// The layers of --tuning and --set, in that order. Tables give only what differs from `content`,
// which is loaded if it is needed and null.
std::vector<TuningLayer> load_overrides(const std::optional<std::filesystem::path>& file,
                                        const std::vector<std::string>& sets,
                                        SharedTuning content = nullptr);

// In the order in which they apply.
struct TuningSources {
  std::filesystem::path assets = os::assets_dir();
  TuningLayer scenario;
  // JSON, a table or a folder of tables.
  std::optional<std::filesystem::path> file;
  std::vector<std::string> sets;
};

// The files behind a running game's tuning.
class TuningFiles {
 public:
  explicit TuningFiles(TuningSources sources);

  const TuningSources& sources() const { return sources_; }
  // The content alone, and with all the sources laid over it.
  const SharedTuning& defaults() const { return defaults_; }
  const SharedTuning& tuning() const { return tuning_; }
  // The defaults with the entries that the sources add, and with the values that name those, such
  // as a route's new boss. Resets and presets start from this, so they leave new content in place.
  const SharedTuning& baseline() const { return baseline_; }
  // What the tuning file's entries are `like`.
  const Lineage& lineage() const { return lineage_; }
  // Of values in `tuning` that have no effect or cannot work.
  const std::vector<std::string>& warnings() const { return warnings_; }

  // Reads the files again, and returns `running` with the values that have changed in them. Other
  // edits of `running` stay, and so do its ids. After an error, nothing has changed.
  SharedTuning reload(const Tuning& running);

 private:
  TuningSources sources_;
  SharedTuning defaults_;
  SharedTuning tuning_;
  SharedTuning baseline_;
  Lineage lineage_;
  std::vector<std::string> warnings_;
};

// `object` with the "$schema" of the file that it replaces, so that an editor goes on finding that.
Json with_schema_of(const std::filesystem::path& file, const Json& object);

struct SavedTuning {
  std::filesystem::path file;
  // For the user: how many values went where, and why if that is not the file asked for.
  std::string message;
};

// Writes the differences from `defaults`. A file that has comments, or is not a valid tuning, is
// left as it is, and the values go beside it as "name.saved.json". A content file that would lose a
// value is first copied to "name.bak".
SavedTuning save_tuning(const std::filesystem::path& file, const Tuning& defaults,
                        const Tuning& tuning, const Lineage& lineage = {});
// The same, with `object` as the file's form of `tuning`.
SavedTuning save_tuning_as(const std::filesystem::path& file, const Json& object,
                           const Tuning& tuning, const Lineage& lineage = {});

}  // namespace plusone::io
