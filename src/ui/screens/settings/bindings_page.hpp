#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/screens/settings/option_rows.hpp"
#include "ui/screens/settings/rebinding.hpp"

namespace plusone::ui {

// What stands beside a list, about its selected row.
struct Explanation {
  std::string title;
  std::string text;
  // Something that is wrong, or needs an answer.
  std::string warning;
};

// Lists one device's bindings and changes them.
class BindingsPage {
 public:
  // `bindings` must follow the settings that `change` changes.
  BindingsPage(platform::Device device, const Bindings& bindings, ChangeSettings change)
      : device_(device), bindings_(bindings), change_(std::move(change)) {}

  platform::Device device() const { return device_; }

  // Offer it each press before that is looked up. Returns whether it was waiting for this one.
  bool capture(platform::Key key);
  // Returns whether it used the key.
  bool press(Control control);

  void draw_list(const Screen& screen, const Box& box);
  Explanation explanation() const;
  std::vector<KeyHint> hints() const;

 private:
  enum class Step : std::uint8_t { browsing, listening, asking_to_swap, asking_to_reset };

  std::vector<Row> rows();
  std::optional<Slot> slot() const;
  void bind_offered();
  void draw_slots(const Screen& screen, const Box& row, Control control, bool selected);
  std::string conflict_of(Control control) const;
  std::string swap_question(Slot slot) const;

  platform::Device device_;
  const Bindings& bindings_;
  ChangeSettings change_;
  RowList list_;
  std::size_t column_ = 0;
  Step step_ = Step::browsing;
  platform::Key offered_{};
  std::string refusal_;
};

}  // namespace plusone::ui
