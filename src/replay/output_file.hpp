// The files that a user names for the program to write. None replaces a file of another kind, which
// is told by what the file holds, so no link or other spelling of its name gets round that. All
// that fails throws Error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "os/files.hpp"

namespace plusone::replay {

enum class OutputKind : std::uint8_t { recording, png, gif, html, values, schema, vectors };

// By these, near its start, an export is told from JSON that a person wrote.
inline constexpr std::string_view kExportMark = "Exported by Plusone. The next export replaces it.";
inline constexpr std::string_view kSchemaDraft = "http://json-schema.org/draft-07/schema#";
inline constexpr std::string_view kVectorsFormat = "plusone-vectors";

// Throws if such a file could not be written there. It changes nothing, so call it before the work.
void check_output(const std::filesystem::path& path, OutputKind kind);

// Checks, and writes the file atomically.
void write_output(const std::filesystem::path& path, OutputKind kind, std::string_view bytes);

// What becomes of a recording that has the name of a new one.
enum class EarlierRecording : std::uint8_t {
  keep,
  // One that `run` or `simulate` wrote is replaced, as they can write it again.
  keep_if_played,
};

struct NewRecording {
  // Empty, and locked against other recorders until it is closed.
  os::File file;
  // For the user, if an earlier recording was moved to a numbered name.
  std::optional<std::string> notice;
};

NewRecording create_recording(const std::filesystem::path& path, EarlierRecording earlier);

}  // namespace plusone::replay
