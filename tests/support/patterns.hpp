#pragma once

#include <gmock/gmock.h>

#include <string>

namespace plusone::test {

// On Windows, GoogleTest's own expressions have no brackets and no alternatives.
testing::Matcher<const std::string&> has_pattern(const std::string& pattern);

}  // namespace plusone::test
