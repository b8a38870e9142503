#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/tuning/tuning_files.hpp"

namespace plusone::io {

// Named tunings in one folder, each an ordinary tuning file. All that fails throws Error.
class Presets {
 public:
  explicit Presets(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Sorted; none if the folder is not there.
  std::vector<std::string> names() const;

  // A name is any text: what a file's name cannot hold is escaped.
  std::filesystem::path file_of(const std::string& name) const;

  // As save_tuning, with new entries in full. `also` is written even where it equals the defaults.
  SavedTuning save(const std::string& name, const Tuning& defaults, const Tuning& tuning,
                   const Assignments& also = {}) const;
  // `baseline` with the preset's values, and with the entries and ids of `running`.
  SharedTuning load(const std::string& name, const Tuning& baseline, const Tuning& running) const;
  void remove(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace plusone::io
