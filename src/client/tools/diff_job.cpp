#include "client/tools/diff_job.hpp"

#include "base/words.hpp"

namespace plusone::client {

void DiffJob::ask(const std::array<Side, 2>& from_and_to, const io::Presets& presets) {
  if (working_.finished()) latest_ = working_.take();
  if (working_.started() || from_and_to == asked_) return;
  asked_ = from_and_to;
  working_ = os::jobs().start([sides = asked_, presets]() -> ui::DiffView {
    const auto resolved = [&](const Side& side) {
      return side.preset ? presets.load(*side.preset, *side.values, *side.values) : side.values;
    };
    try {
      auto rows = io::diff_tunings(*resolved(sides[0]), *resolved(sides[1]));
      return {{capitalised(io::diff_summary(rows)) + '.'}, std::move(rows)};
    } catch (const std::runtime_error& error) {
      return {{error.what(), true}};
    }
  });
}

}  // namespace plusone::client
