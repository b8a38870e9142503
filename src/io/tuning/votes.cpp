#include "io/tuning/votes.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "io/tuning/tuning_layer.hpp"
#include "os/files.hpp"

namespace plusone::io {

void append_vote(const std::filesystem::path& file, const Vote& vote, const Tuning& defaults) {
  constexpr std::array kSides{"x", "y"};
  Json line{{"format", "plusone-vote"},
            {"version", 1},
            {"date", fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)))},
            {"preferred", vote.preferred ? Json(kSides.at(*vote.preferred)) : Json()}};
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    const Contender& contender = vote.sides.at(side);
    const Assignments changed = differences(defaults, *with_values(defaults, contender.values));
    line[kSides.at(side)] = {{"name", contender.name}, {"values", assignments_json(changed)}};
  }
  const os::File out = os::open_to_write(file, "ab");
  if (std::fputs((json_text(line) + '\n').c_str(), out.get()) < 0 || std::fflush(out.get()) != 0) {
    os::throw_system_error(file, "cannot be written");
  }
}

}  // namespace plusone::io
