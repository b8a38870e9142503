#pragma once

#include "ui/panels/lab/findings.hpp"

namespace plusone::ui {

// The figures before and now, into the current window. They are paler while newer ones are due.
void draw_findings(const LabFindings& findings, bool is_current);

// The values that differ, in rows of a fixed number so that nothing below them moves.
void draw_changed_values(std::span<const ChangedValue> changes);

}  // namespace plusone::ui
