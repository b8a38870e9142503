// The schema of tuning and content files, made from the tunables' declarations.
#pragma once

#include "io/json/schema.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone::io {

// Values whose entries may have any name.
inline constexpr std::string_view kContentDefinition = "content";
// The same, but only of the known entries unless its "format" says that it is content.
inline constexpr std::string_view kTuningDefinition = "tuning";

// What Schema::defined and Schema::name_in refer to. An editor offers the entries of `content`, and
// its values as the defaults.
Json schema_definitions(const Tuning& content);

}  // namespace plusone::io
