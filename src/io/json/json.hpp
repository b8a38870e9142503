#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "base/enums.hpp"

namespace plusone::io {

// JSON that the program writes. Keys stay in the order in which they were added.
using Json = nlohmann::ordered_json;

// On one line, or indented. Unlike dump(), it survives a file name that is not UTF-8.
inline std::string json_text(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

template <NamedEnum E>
Json name_or_null(std::optional<E> value) {
  return value ? Json(name_of(*value)) : Json();
}

}  // namespace plusone::io
