#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "sim/match/input.hpp"

namespace plusone {

// Inputs in their order, kept small: there can be hours of them. Copies share all but the newest.
class InputLog {
 public:
  // For a range-based loop, which gets each input as a value.
  class Cursor {
   public:
    Cursor(const InputLog& log, std::size_t index) : log_(&log), index_(index) {}
    TimedInput operator*() const { return (*log_)[index_]; }
    void operator++() { ++index_; }
    bool operator==(const Cursor&) const = default;

   private:
    const InputLog* log_;
    std::size_t index_;
  };

  void add(Instant at, const Input& input);
  void append(const InputLog& more);

  std::size_t size() const { return full_pages_.size() * kPageSize + last_page_.size(); }
  TimedInput operator[](std::size_t index) const;
  Cursor begin() const { return {*this, 0}; }
  Cursor end() const { return {*this, size()}; }

 private:
  static constexpr std::size_t kPageSize = 128;

  // Nearly all inputs are orders, which are a fraction of an Input's size.
  struct Entry {
    Instant at;
    std::variant<Order, std::shared_ptr<const Input>> input;
  };
  using Page = std::vector<Entry>;

  const Entry& entry(std::size_t index) const;
  void add(Entry entry);

  std::vector<std::shared_ptr<const Page>> full_pages_;
  Page last_page_;
};

}  // namespace plusone
