#pragma once

#include <array>

#include "io/tuning/presets.hpp"
#include "os/jobs.hpp"
#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::client {

// Keeps the difference between two sets of values up to date, in the background.
class DiffJob {
 public:
  struct Side {
    SharedTuning values;
    // A preset to lay over them.
    std::optional<std::string> preset;

    bool operator==(const Side&) const = default;
  };

  // Call it in each frame that shows the result.
  void ask(const std::array<Side, 2>& from_and_to, const io::Presets& presets);
  // A preset may have changed on disk.
  void forget() { asked_ = {}; }
  // Null until there is one.
  const ui::DiffView* latest() const { return latest_ ? &*latest_ : nullptr; }

 private:
  std::array<Side, 2> asked_;
  std::optional<ui::DiffView> latest_;
  os::Job<ui::DiffView> working_;
};

}  // namespace plusone::client
