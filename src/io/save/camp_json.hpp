// The "camp" of a save (docs/formats.md).
#pragma once

#include "io/json/document.hpp"
#include "meta/camp/camp.hpp"

namespace plusone::io {

// A key that is left out has the value of a new camp.
Camp read_camp(const Field& field);
Json camp_json(const Camp& camp);

}  // namespace plusone::io
