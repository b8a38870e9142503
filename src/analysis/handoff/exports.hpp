// The JSON that leaves for another engine or for an editor. docs/hand-off.md describes each file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/settings/settings_file.hpp"
#include "io/tuning/sheet_writer.hpp"

namespace plusone::analysis {

// Every value, nested, as a content file that gives `tuning` again when it is laid over `defaults`.
// `schema` is where its schema lies, or empty.
std::string resolved_values(const Tuning& defaults, const Tuning& tuning, std::string_view schema);

// The schema of that file.
std::string content_schema(const Tuning& content);

// One for each kind of file that people write, such as "scenario.schema.json".
std::vector<io::NamedText> schemas_of(const Tuning& content, const io::BindingNames& bindings);

}  // namespace plusone::analysis
