#include "support/patterns.hpp"

#include <regex>

namespace plusone::test {

testing::Matcher<const std::string&> has_pattern(const std::string& pattern) {
  return testing::Truly(
      [expression = std::regex(pattern, std::regex::extended)](const std::string& text) {
        return std::regex_search(text, expression);
      });
}

}  // namespace plusone::test
