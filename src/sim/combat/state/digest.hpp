#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "sim/combat/state/fight.hpp"

namespace plusone {

// A hash of events and state that is equal on every platform.
class Digest {
 public:
  void add(std::span<const Event> events);
  void add(const Fight& fight);

  // Sixteen hexadecimal digits.
  std::string text() const;

  bool operator==(const Digest&) const = default;

 private:
  // FNV-1a's offset basis.
  std::uint64_t hash_ = 0xcbf29ce484222325ULL;
};

}  // namespace plusone
