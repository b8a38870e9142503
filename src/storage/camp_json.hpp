// The "camp" of a save (docs/formats.md).
#pragma once

#include "campaign/camp/camp.hpp"
#include "storage/document.hpp"

namespace plusone::storage {

// A key that is left out has the value of a new camp.
Camp read_camp(const Field& field);
Json camp_json(const Camp& camp);

}  // namespace plusone::storage
