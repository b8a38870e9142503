#include "ui/kit/move_keys.hpp"
#include "view/common/reflexes.hpp"

#include <algorithm>

namespace plusone::ui {
namespace {

constexpr std::array kSpareControls{Control::skill1, Control::skill2, Control::skill3,
                                    Control::skill4};

constexpr EnumArray<view::Reflex, Control> kReflexControls{
    {Control::guard, Control::dodge, Control::break_out}};

std::optional<Control> control_named(std::string_view name) {
  const auto specs = control_specs();
  const auto found = std::ranges::find(specs, name, &ControlSpec::name);
  return found == specs.end() ? std::nullopt : std::optional(found->control);
}

}  // namespace

bool makes_a_move(Control control) {
  return control >= Control::attack && control <= kSpareControls.back();
}

MoveKeys::MoveKeys(const Tuning& tuning, const UnitSpec& unit) {
  std::vector<Control> free(kSpareControls.begin(), kSpareControls.end());
  for (std::size_t index = 0; index < kStandardMoves; ++index) {
    const auto move = static_cast<Move>(index);
    const Control own = control_named(tuning.skills[move].name).value();
    if (has_skill(unit, move)) {
      slots_.push_back({own, move});
    } else {
      free.push_back(own);
    }
  }
  auto next = free.begin();
  for (const Move skill : skills_of(tuning, unit)) {
    if (is_standard(skill)) continue;
    const std::optional<view::Reflex> reflex = view::reflex_of(tuning, skill);
    if (reflex && !move_of(kReflexControls[*reflex])) {
      slots_.push_back({kReflexControls[*reflex], skill});
    } else if (next != free.end()) {
      slots_.push_back({*next++, skill});
    }
  }
  std::ranges::sort(slots_, {}, &Slot::control);
}

std::optional<Move> MoveKeys::move_of(Control control) const {
  const auto found = std::ranges::find(slots_, control, &Slot::control);
  return found == slots_.end() ? std::nullopt : std::optional(found->move);
}

std::optional<Control> MoveKeys::control_of(Move move) const {
  const auto found = std::ranges::find(slots_, move, &Slot::move);
  return found == slots_.end() ? std::nullopt : std::optional(found->control);
}

std::string MoveKeys::label(const Bindings& bindings, Move move) const {
  const std::optional<Control> control = control_of(move);
  return control ? bindings.label(*control) : "-";
}

}  // namespace plusone::ui
