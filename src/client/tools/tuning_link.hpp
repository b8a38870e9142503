// A tuning as a link: "ADDRESS#tuning=TEXT.SUM". TEXT is a tuning file in Base64 without padding,
// and SUM is that file's CRC-32 in hexadecimal.
#pragma once

#include <string>
#include <string_view>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::client {

// Of the part after the address.
inline constexpr std::size_t kLongestLink = 32'000;

// Holds only what differs from the defaults. Throws Error if that is too much.
std::string tuning_link(std::string_view address, const Tuning& defaults, const Tuning& tuning);

// Other words may stand round the link. Throws Error.
io::TuningLayer read_tuning_link(std::string_view text);

}  // namespace plusone::client
