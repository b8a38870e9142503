#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace plusone::client {

// Changes that have not reached their file. They are kept as changes rather than as a result, so
// that they go on top of whatever another copy of the game has saved meanwhile.
template <class Value>
class UnsavedChanges {
 public:
  bool empty() const { return changes_.empty(); }
  void add(std::function<void(Value&)> change) { changes_.push_back(std::move(change)); }

  void apply_to(Value& value) const {
    for (const auto& change : changes_) change(value);
  }

  // Returns what the file's `update` does. If that throws, the changes stay.
  template <class File>
  auto save_to(const File& file) {
    auto updated = file.update([this](Value& on_disk) { apply_to(on_disk); });
    changes_.clear();
    return updated;
  }

 private:
  std::vector<std::function<void(Value&)>> changes_;
};

}  // namespace plusone::client
