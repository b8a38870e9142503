#pragma once

#include <string>

#include "sim/rules/tuning.hpp"

namespace plusone::analysis {

// Every declaration as a page of Markdown, which is docs/tuning-reference.md for the shipped
// content. The fields of a content table stand once, not for each entry.
std::string tuning_reference(const Tuning& tuning);

}  // namespace plusone::analysis
