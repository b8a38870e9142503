#include "base/error.hpp"

#include <fmt/format.h>

namespace plusone {
namespace {

std::string message_at(const Place& place, const std::string& cause) {
  std::string text = place.source;
  if (place.line > 0) text += fmt::format(":{}", place.line);
  if (place.line > 0 && place.column > 0) text += fmt::format(":{}", place.column);
  if (!text.empty()) text += ": ";
  if (!place.key.empty()) text += place.key + ": ";
  return text + cause;
}

}  // namespace

Error::Error(const std::string& cause) : std::runtime_error(cause) {}

Error::Error(const Place& place, const std::string& cause)
    : std::runtime_error(message_at(place, cause)) {}

}  // namespace plusone
