// The random streams of one seed, together so that none is used twice. Recordings depend on these
// numbers. The fight's dice take those from 0, one for each purpose.
#pragma once

#include <cstdint>

namespace plusone {

inline constexpr std::uint64_t kWaveStream = 100;
inline constexpr std::uint64_t kDropStream = 101;
inline constexpr std::uint64_t kHandStream = 200;
inline constexpr std::uint64_t kPeopleStream = 201;
// And one more for each fighter.
inline constexpr std::uint64_t kFirstMindStream = 1000;

}  // namespace plusone
