#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "sim/rules/terms.hpp"

namespace plusone {

// One T for each move, however many skills the content has or later gains. With only the standard
// ones it allocates nothing.
template <class T>
class PerMove {
 public:
  PerMove() = default;
  explicit PerMove(T unset) : unset_(unset) { standard_.fill(unset); }

  // No move from this id on has been given a value.
  std::size_t size() const { return kStandardMoves + added_.size(); }

  T operator[](Move move) const {
    const auto index = static_cast<std::size_t>(move);
    if (index < kStandardMoves) return standard_[index];
    return index < size() ? added_[index - kStandardMoves] : unset_;
  }

  T& operator[](Move move) {
    const auto index = static_cast<std::size_t>(move);
    if (index < kStandardMoves) return standard_[index];
    if (index >= size()) added_.resize(index - kStandardMoves + 1, unset_);
    return added_[index - kStandardMoves];
  }

  bool operator==(const PerMove& other) const {
    for (std::size_t index = 0; index < std::max(size(), other.size()); ++index) {
      if ((*this)[static_cast<Move>(index)] != other[static_cast<Move>(index)]) return false;
    }
    return true;
  }

 private:
  std::array<T, kStandardMoves> standard_{};
  T unset_{};
  std::vector<T> added_;
};

}  // namespace plusone
