#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "sim/match/input.hpp"
#include "sim/rules/tuning_patch.hpp"

namespace plusone {

// Inputs in their order, kept small: there can be hours of them. Copies share all but the newest.
class InputLog {
 public:
  // For a range-based loop, which gets each input as a value.
  class Cursor {
   public:
    Cursor(const InputLog& log, std::size_t index);
    TimedInput operator*() const;
    void operator++();
    bool operator==(const Cursor& other) const { return index_ == other.index_; }

   private:
    void follow_tuning();

    const InputLog* log_;
    std::size_t index_;
    // That of the last Retune up to here.
    SharedTuning tuning_;
  };

  void add(Instant at, const Input& input);
  void append(const InputLog& more);

  std::size_t size() const { return full_pages_.size() * kPageSize + last_page_.size(); }
  Cursor begin() const { return {*this, 0}; }
  Cursor end() const { return {*this, size()}; }

 private:
  static constexpr std::size_t kPageSize = 128;
  using SharedInput = std::shared_ptr<const Input>;
  using SharedPatch = std::shared_ptr<const TuningPatch>;

  // Nearly all inputs are orders, which are a fraction of an Input's size. A Retune is a patch to
  // the one before it, as a dragged slider makes one a frame.
  struct Entry {
    Instant at;
    std::variant<Order, SharedInput, SharedPatch> input;
  };
  using Page = std::vector<Entry>;

  const Entry& entry(std::size_t index) const;
  void add(Entry entry);

  std::vector<std::shared_ptr<const Page>> full_pages_;
  Page last_page_;
  SharedTuning last_tuning_;
};

}  // namespace plusone
