// "like": an entry of a content table that starts as a copy of another.
#pragma once

#include <map>
#include <set>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {

// Such as "weapons.katana.like".
bool is_like_key(const Tuning& tuning, std::string_view key);

// Call it once the layer's other values are laid. Each entry that is `like` another gets that one's
// values as they then stand, but for its title and those that the layer gives it. Throws Error for
// an unknown name or a cycle.
void copy_likes(Tunables& tunables, const TuningLayer& layer);

// The name of the original of each entry that the layer makes `like` another, by "table.entry".
// The layer must be one that has been laid without an error.
std::map<std::string, std::string> originals_in(const TuningLayer& layer, const Tuning& tuning);

// Gives the entry `copy` of a table the values of `original`, but for its title and `kept` keys.
void copy_entry(Tunables& tunables, std::string_view table, std::string_view original,
                std::string_view copy, const std::set<std::string_view>& kept = {});

}  // namespace plusone::io
