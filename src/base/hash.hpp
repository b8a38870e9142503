#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace plusone {

// FNV-1a, which is equal on every platform. It tells texts apart, and keeps no secret.
class TextHash {
 public:
  TextHash& add(std::string_view text) {
    for (const char byte : text) hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * kPrime;
    return *this;
  }

  std::uint64_t value() const { return hash_; }
  // Sixteen hexadecimal digits.
  std::string text() const { return fmt::format("{:016x}", hash_); }

 private:
  static constexpr std::uint64_t kPrime = 0x100000001b3ULL;

  std::uint64_t hash_ = 0xcbf29ce484222325ULL;
};

}  // namespace plusone
