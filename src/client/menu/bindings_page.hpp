#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/input/rebinding.hpp"
#include "sim/combat/state/fight.hpp"
#include "ui/screens/settings/option_rows.hpp"

namespace plusone::client {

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
  // `bindings` must follow the settings that `change` changes. The skills' keys are named as
  // in `fight`, and without one there is no added skill.
  BindingsPage(platform::Device device, const InputMap& bindings, ui::ChangeSettings change,
               const Fight* fight = nullptr)
      : device_(device), bindings_(bindings), change_(std::move(change)), fight_(fight) {}

  platform::Device device() const { return device_; }

  // Offer it each press before that is looked up. Returns whether it was waiting for this one.
  bool capture(platform::Key key);
  // Returns whether it used the key.
  bool press(ui::Control control);

  void draw_list(const ui::Screen& screen, const ui::Box& box);
  Explanation explanation() const;
  std::vector<ui::KeyHint> hints() const;

 private:
  enum class Step : std::uint8_t { browsing, listening, asking_to_swap, asking_to_reset };

  std::optional<std::string> present_title(ui::Control control) const;
  std::string title_of(ui::Control control) const;
  std::vector<ui::ControlSpec> rebindable_controls() const;
  std::vector<ui::Row> rows();
  std::optional<Slot> slot() const;
  void bind_offered();
  void draw_slots(const ui::Screen& screen, const ui::Box& row, ui::Control control, bool selected);
  std::string conflict_of(ui::Control control) const;
  std::string swap_question(Slot slot) const;

  platform::Device device_;
  const InputMap& bindings_;
  ui::ChangeSettings change_;
  const Fight* fight_;
  ui::RowList list_;
  std::size_t column_ = 0;
  Step step_ = Step::browsing;
  platform::Key offered_{};
  std::string refusal_;
};

}  // namespace plusone::client
