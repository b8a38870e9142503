#pragma once

#include <memory>
#include <vector>

#include "match/input.hpp"

namespace plusone {

// How one match got to where it is. Copies share all but their newest inputs.
class History {
 public:
  History(SharedTuning tuning, Setup setup);

  const SharedTuning& first_tuning() const { return first_tuning_; }
  const Setup& setup() const { return *setup_; }

  void add(TimedInput input);
  void append_to(std::vector<TimedInput>& inputs) const;

 private:
  using Page = std::vector<TimedInput>;

  SharedTuning first_tuning_;
  std::shared_ptr<const Setup> setup_;
  std::vector<std::shared_ptr<const Page>> full_pages_;
  Page last_page_;
};

}  // namespace plusone
