#include "sim/match/history.hpp"

#include <utility>

namespace plusone {

History::History(SharedTuning tuning, Setup setup)
    : first_tuning_(std::move(tuning)), setup_(std::make_shared<const Setup>(std::move(setup))) {}

void History::add(Instant at, const Input& input) {
  ++given_;
  if (std::holds_alternative<Retune>(input)) ++retunes_;
  if (is_whole()) {
    inputs_.add(at, input);
  } else {
    inputs_ = {};
  }
}

}  // namespace plusone
