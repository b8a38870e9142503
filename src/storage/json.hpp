#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace plusone::storage {

// JSON that the program writes. Keys stay in the order in which they were added.
using Json = nlohmann::ordered_json;

// On one line, or indented. Unlike dump(), it survives a file name that is not UTF-8.
inline std::string json_text(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace plusone::storage
