#pragma once

#include <string>

#include "analysis/lab/findings.hpp"

namespace plusone::lab {

// One page that needs no other file.
std::string lab_html(const Findings& findings);

}  // namespace plusone::lab
