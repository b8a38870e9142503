#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "io/json/document.hpp"
#include "replay/recording.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::replay {

// Reads the lines that RecordEncoder writes. What another version of the program may have added or
// dropped is passed over, with a warning where it matters; what is malformed throws Error.
class RecordDecoder {
 public:
  // Without the lead-in's inputs, which have lines of their own.
  RecordingHeader header(const io::Field& line);
  // Nothing for a kind of line that this version does not know. The position is left at zero.
  std::optional<Record> record(const io::Field& line, const RecordingState& state);

  // Each cause is told once.
  void warn(const Place& place, const std::string& cause);
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  SharedTuning retuned(const SharedTuning& base, const io::Field& settings);
  std::optional<Input> input(const io::Field& line, std::string_view name,
                             const RecordingState& state);

  // Kept from one edit to the next, since dragging a slider makes a line each frame.
  Tunables tunables_;
  SharedTuning tunables_hold_;
  std::set<std::string> causes_;
  std::vector<std::string> warnings_;
};

}  // namespace plusone::replay
