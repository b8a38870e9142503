#include "client/menu/bindings_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/input/reserved_keys.hpp"
#include "ui/kit/control_titles.hpp"

namespace plusone::client {
namespace {

constexpr float kKeySlotWidth = 104;

std::string_view group_heading(ui::ControlGroup group) {
  constexpr std::array kHeadings{"FIGHT", "TIME", "TUNING", "SCREENS", "REPLAY"};
  return kHeadings.at(static_cast<std::size_t>(group));
}

std::string_view key_noun(platform::Device device) {
  return device == platform::Device::keyboard ? "key" : "button";
}

// A gamepad dismisses by a stick, which is too easily nudged to clear a binding by.
ui::Control clearing_control(const InputMap& bindings) {
  return bindings.last_used() == platform::Device::gamepad ? ui::Control::reset
                                                           : ui::Control::dismiss;
}

}  // namespace

std::optional<std::string> BindingsPage::present_title(ui::Control control) const {
  return fight_ != nullptr ? ui::title_in(*fight_, control) : std::nullopt;
}

std::string BindingsPage::title_of(ui::Control control) const {
  return present_title(control).value_or(std::string(ui::spec_of(control).title));
}

// Going back keeps its keys, so it has no row. A standard skill has one even if the player lacks
// it now, as another unit may have it.
std::vector<ui::ControlSpec> BindingsPage::rebindable_controls() const {
  std::vector<ui::ControlSpec> specs(ui::control_specs().begin(), ui::control_specs().end());
  std::erase_if(specs, [this](const ui::ControlSpec& spec) {
    return spec.control == ui::Control::back ||
           (ui::is_spare(spec.control) && !present_title(spec.control));
  });
  return specs;
}

std::optional<Slot> BindingsPage::slot() const {
  const std::vector<ui::ControlSpec> specs = rebindable_controls();
  if (list_.selected() >= specs.size()) return std::nullopt;
  return Slot{specs[list_.selected()].control, device_, column_};
}

bool BindingsPage::capture(platform::Key key) {
  const std::optional<Slot> target = slot();
  if (step_ != Step::listening || !target) return false;
  // The other device goes on working the menu, so that it can cancel.
  if (platform::device_of(key) != device_ || always_goes_back(key)) return false;
  refusal_ = why_reserved(key).value_or("");
  if (!refusal_.empty()) return true;
  offered_ = key;
  if (rivals(bindings_, target->control, key).empty()) {
    bind_offered();
  } else {
    step_ = Step::asking_to_swap;
  }
  return true;
}

void BindingsPage::bind_offered() {
  step_ = Step::browsing;
  if (const std::optional<Slot> target = slot()) {
    change_([&](io::Settings& settings) { bind_key(settings, *target, offered_); });
  }
}

bool BindingsPage::press(ui::Control control) {
  if (step_ != Step::browsing) {
    if (control == ui::Control::back) {
      step_ = Step::browsing;
      refusal_.clear();
    } else if (control == ui::Control::confirm && step_ == Step::asking_to_swap) {
      bind_offered();
    } else if (control == ui::Control::confirm && step_ == Step::asking_to_reset) {
      step_ = Step::browsing;
      change_([this](io::Settings& settings) { reset_bindings(settings, device_); });
    }
    return true;
  }
  if (control == ui::Control::left || control == ui::Control::right) {
    column_ = control == ui::Control::left ? 0 : kSlotsAControl - 1;
    return true;
  }
  const std::optional<Slot> target = slot();
  if (target && control == clearing_control(bindings_)) {
    change_([&](io::Settings& settings) { clear_slot(settings, *target); });
    return true;
  }
  return list_.press(control, rows());
}

std::vector<ui::Row> BindingsPage::rows() {
  std::vector<ui::Row> rows;
  std::optional<ui::ControlGroup> group;
  for (const ui::ControlSpec& spec : rebindable_controls()) {
    rows.push_back({.label = title_of(spec.control),
                    .choose = [this] { step_ = Step::listening; },
                    .heading = std::string(spec.group == group ? "" : group_heading(spec.group)),
                    .decorate = [this, control = spec.control](
                                    const ui::Screen& screen, const ui::Box& box,
                                    bool lit) { draw_slots(screen, box, control, lit); }});
    group = spec.group;
  }
  rows.push_back({.label = fmt::format("Restore the default {}s", key_noun(device_)),
                  .choose = [this] { step_ = Step::asking_to_reset; },
                  .heading = "ALL"});
  return rows;
}

void BindingsPage::draw_list(const ui::Screen& screen, const ui::Box& box) {
  // While it waits for an answer, the pointer must not move the selection from under the question.
  list_.draw(step_ == Step::browsing ? screen : screen.without_pointer(), box, rows());
}

void BindingsPage::draw_slots(const ui::Screen& screen, const ui::Box& row, ui::Control control,
                              bool selected) {
  const ui::Canvas& canvas = screen.canvas();
  const std::vector<platform::Key> keys = bindings_.keys_of(control, device_);
  for (std::size_t column = 0; column < kSlotsAControl; ++column) {
    const float left = row.max.x - static_cast<float>(kSlotsAControl - column) * kKeySlotWidth;
    const ui::Box box = ui::Box::at({left, row.min.y + 2}, {kKeySlotWidth - 4, row.height() - 4});
    if (screen.pointer(box).moved) column_ = column;
    const bool chosen = selected && column == column_;
    const bool shared = column < keys.size() && bindings_.claimants(keys[column]).size() > 1;
    canvas.fill(
        box, shared ? ui::faded(ui::colour::kBad, 0.35F) : ui::faded(ui::colour::kInk, 0.45F), 5);
    if (chosen) canvas.outline(box, ui::colour::kGold, 5, 1.5F);
    if (shared) {
      canvas.text(box.point({0, 0.5F}) + ui::Point(8, 0), "!",
                  {.font = ui::Font::bold, .anchor = ui::anchor::kLeft});
    }
    if (chosen && step_ == Step::listening) {
      canvas.text(
          box.centre(), "Press…",
          {.font = ui::Font::bold, .colour = ui::colour::kGold, .anchor = ui::anchor::kCentre});
    } else if (chosen && step_ == Step::asking_to_swap) {
      canvas.key_cap(box.centre() - ui::Point(0, 1), bindings_.label(offered_), true);
    } else if (column < keys.size()) {
      canvas.key_cap(
          box.centre() - ui::Point(0, 1),
          ui::fitted(bindings_.label(keys[column]), ui::Font::caption, box.width() - 14));
    }
  }
}

std::string BindingsPage::conflict_of(ui::Control control) const {
  for (const platform::Key key : bindings_.keys_of(control, device_)) {
    const std::vector<ui::Control> others = rivals(bindings_, control, key);
    if (others.empty()) continue;
    return fmt::format("{} is also bound to “{}”. Only “{}” gets it.", bindings_.label(key),
                       title_of(others.front()), title_of(bindings_.claimants(key).front()));
  }
  return "";
}

std::string BindingsPage::swap_question(Slot slot) const {
  const std::vector<ui::Control> others = rivals(bindings_, slot.control, offered_);
  if (others.empty()) return "";
  const std::string other = title_of(others.front());
  const std::vector<platform::Key> left = keys_left_to(bindings_, others.front(), slot, offered_);
  std::string after = fmt::format("no {}", key_noun(device_));
  for (const platform::Key key : left) {
    after = key == left.front() ? bindings_.label(key)
                                : fmt::format("{} and {}", after, bindings_.label(key));
  }
  return fmt::format("{} is bound to “{}”. Take it, and “{}” will have {}.",
                     bindings_.label(offered_), other, other, after);
}

Explanation BindingsPage::explanation() const {
  const std::string_view noun = key_noun(device_);
  const std::optional<Slot> target = slot();
  if (!target) {
    return {"Defaults", fmt::format("Gives every control its first {}s again.", noun),
            step_ == Step::asking_to_reset ? "Your own choices will be gone. Go on?" : ""};
  }
  const std::string title = title_of(target->control);
  if (step_ == Step::listening) return {title, fmt::format("Press its new {}.", noun), refusal_};
  if (step_ == Step::asking_to_swap) return {title, "", swap_question(*target)};
  const auto label = [this](platform::Button button) { return bindings_.label(key_of(button)); };
  const std::string always =
      device_ == platform::Device::keyboard
          ? "Esc always opens the menu, and the arrows and Enter always work it."
          : fmt::format(
                "{} always opens the menu, and the stick, the d-pad, {} and {} always work "
                "it.",
                label(platform::Button::start), label(platform::Button::a),
                label(platform::Button::b));
  return {title, fmt::format("A control can have two {}s. {}", noun, always),
          conflict_of(target->control)};
}

std::vector<ui::KeyHint> BindingsPage::hints() const {
  const ui::KeyHint cancel{{ui::Control::back}, "Cancel"};
  switch (step_) {
    case Step::listening: return {cancel};
    case Step::asking_to_swap: return {{{ui::Control::confirm}, "Take it"}, cancel};
    case Step::asking_to_reset: return {{{ui::Control::confirm}, "Restore"}, cancel};
    case Step::browsing: break;
  }
  return {{{ui::Control::up, ui::Control::down, ui::Control::left, ui::Control::right}, "Select"},
          {{ui::Control::confirm}, "Change"},
          {{clearing_control(bindings_)}, "Clear"},
          {{ui::Control::back}, "Back"}};
}

}  // namespace plusone::client
