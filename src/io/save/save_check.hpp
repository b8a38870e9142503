#pragma once

#include "io/json/checked_file.hpp"
#include "io/json/document.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone::io {

// Holds a save against the content, which loading does not: a save outlives any tuning. A name that
// the content lacks is a warning. Throws Error for a camp that these rules could not have made.
CheckedFile check_save(const Field& root, const Tuning& content);

}  // namespace plusone::io
