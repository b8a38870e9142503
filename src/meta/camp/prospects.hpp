// What the next hour of rest will bring, and why not more.
#pragma once

#include "meta/camp/camp.hpp"

namespace plusone {

// `pace`: the chore goes as fast as its workers can. `supply`: it waits for what another makes.
enum class LimitKind : std::uint8_t { pace, supply, paused, store_full, stumps };

struct Limit {
  LimitKind kind{};
  // The one to speed up or resume.
  Chore chore{};
  // A few words for the player, such as "sowing by hand" or "the store is full".
  std::string text;
};

struct Prospect {
  std::int64_t stock{};
  std::optional<std::int64_t> store;
  // In the next hour of rest, exactly.
  std::int64_t made{};
  std::int64_t used{};
  Limit limit;
};

// It plays that hour on a copy, which is cheap enough for every frame.
EnumArray<Resource, Prospect> prospects(const Tuning& tuning, const Camp& camp);

}  // namespace plusone
