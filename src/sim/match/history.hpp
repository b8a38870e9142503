#pragma once

#include <memory>

#include "sim/match/input_log.hpp"

namespace plusone {

// How one match got to where it is. A match can last for hours, so past a limit the inputs are
// forgotten.
class History {
 public:
  static constexpr std::size_t kMostInputs = 50'000;
  // Minutes of dragging a slider. A recording that begins in mid-match has to write each.
  static constexpr std::size_t kMostRetunes = 10'000;

  History(SharedTuning tuning, Setup setup);

  const SharedTuning& first_tuning() const { return first_tuning_; }
  const Setup& setup() const { return *setup_; }
  const InputLog& inputs() const { return inputs_; }
  bool is_whole() const { return given_ <= kMostInputs && retunes_ <= kMostRetunes; }

  void add(Instant at, const Input& input);

 private:
  SharedTuning first_tuning_;
  std::shared_ptr<const Setup> setup_;
  InputLog inputs_;
  std::size_t given_ = 0;
  std::size_t retunes_ = 0;
};

}  // namespace plusone
