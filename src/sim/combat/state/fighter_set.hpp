#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/combat/state/commands.hpp"

namespace plusone {

// Sets of fighters are words with one bit for each.
using FighterBits = std::uint64_t;
inline constexpr std::size_t kFightersAWord = 64;

constexpr std::size_t word_of(FighterId id) {
  return static_cast<std::size_t>(id) / kFightersAWord;
}

constexpr FighterBits bit_of(FighterId id) {
  return FighterBits{1} << (static_cast<std::size_t>(id) % kFightersAWord);
}

// Goes through a set in the fighters' order, which is the order that the rules need. It asks the
// set at every step, so a loop meets a fighter whom its own body adds further on.
template <class Set>
class FighterCursor {
 public:
  struct End {};

  explicit FighterCursor(const Set& set) : set_(&set), left_(set.word(0)) { skip_empty_words(); }

  FighterId operator*() const {
    return static_cast<FighterId>(word_ * kFightersAWord +
                                  static_cast<std::size_t>(std::countr_zero(left_)));
  }
  void operator++() {
    const FighterBits those_after = left_ ^ (FighterBits{} - left_);
    left_ = set_->word(word_) & those_after;
    skip_empty_words();
  }
  bool operator==(End /*end*/) const { return left_ == 0; }

 private:
  void skip_empty_words() {
    while (left_ == 0 && ++word_ < set_->words()) left_ = set_->word(word_);
  }

  const Set* set_;
  std::size_t word_ = 0;
  FighterBits left_;
};

class FighterSet {
 public:
  // Needed before any other call about this fighter.
  void make_room_for(FighterId id) {
    if (word_of(id) < words_) return;
    words_ = word_of(id) + 1;
    bits_.resize(words_);
  }

  void insert(FighterId id) { bits_[word_of(id)] |= bit_of(id); }
  void erase(FighterId id) { bits_[word_of(id)] &= ~bit_of(id); }
  void set(FighterId id, bool is_in) { is_in ? insert(id) : erase(id); }

  bool empty() const { return begin() == end(); }
  std::size_t size() const {
    int count = 0;
    for (const FighterBits bits : bits_) count += std::popcount(bits);
    return static_cast<std::size_t>(count);
  }

  std::optional<FighterId> sole_member() const {
    FighterCursor<FighterSet> cursor = begin();
    if (cursor == end()) return std::nullopt;
    const FighterId first = *cursor;
    ++cursor;
    return cursor == end() ? std::optional(first) : std::nullopt;
  }

  std::size_t words() const { return words_; }
  FighterBits word(std::size_t index) const { return bits_[index]; }
  FighterCursor<FighterSet> begin() const { return FighterCursor(*this); }
  static FighterCursor<FighterSet>::End end() { return {}; }

 private:
  std::size_t words_ = 1;
  std::vector<FighterBits> bits_ = std::vector<FighterBits>(1);
};

// Those who are in either of two sets, for a range-based loop.
struct FighterUnion {
  const FighterSet& one;
  const FighterSet& other;

  std::size_t words() const { return one.words(); }
  FighterBits word(std::size_t index) const { return one.word(index) | other.word(index); }
  FighterCursor<FighterUnion> begin() const { return FighterCursor(*this); }
  static FighterCursor<FighterUnion>::End end() { return {}; }
};

}  // namespace plusone
