#include "ui/panels/tuning/value_rows.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "io/tuning/warnings.hpp"

namespace plusone::ui {
namespace {

// The declaration as its row should show it, if that differs.
std::optional<Tunable> as_shown(const TuningValues& values, const Tunable& declared) {
  if (declared.kind != ValueKind::choice || values.lineage.withdrawn.empty())
    return as_measured_edge(*values.tuning, declared);
  Tunable shown = declared;
  for_each_table(*values.tuning, [&](std::string_view name, const auto& table) {
    // Choices that name a table's entries end with its last.
    if (table.entries.empty() || declared.choices.back() != table.entries.back().name) return;
    std::erase_if(shown.choices, [&](const std::string& choice) {
      return values.lineage.withdrawn.contains(std::string(name) + '.' + choice);
    });
  });
  return shown;
}

}  // namespace

void ValueRows::begin(const TuningValues& values) {
  if (checked_ == values.tuning) return;
  checked_ = values.tuning;
  warnings_ = io::all_warnings(*checked_);
}

bool ValueRows::draw(const TuningValues& values, const TunableEntry& entry,
                     TuningIntents& intents) {
  const Tunable& declared = values.tunable(entry.index);
  const std::optional<Tunable> shown = as_shown(values, declared);
  const auto edit = rows_.draw(
      {shown ? *shown : declared, entry.label, values.value(entry.index),
       values.defaults[entry.index].value,
       declared.may_be_unset ? followed_value(*values.tuning, declared.key) : std::nullopt});
  for (const TuningWarning& warning : warnings_) {
    if (warning.key == declared.key) text(capitalised(warning.cause), colour::kLate, Font::small);
  }
  if (edit) intents.emplace_back(EditValue{{declared.key, edit->value}, edit->dragged});
  return edit.has_value();
}

void ValueRows::end(TuningIntents& intents) {
  if (!ImGui::IsAnyItemActive()) intents.emplace_back(TuningAction::end_drag);
  if (auto complaint = rows_.take_complaint()) intents.emplace_back(ShowTypingError{*complaint});
}

}  // namespace plusone::ui
