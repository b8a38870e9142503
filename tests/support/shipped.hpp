#pragma once

#include "sim/rules/tunables.hpp"

namespace plusone::test {

// The content in assets/, read once.
SharedTuning shipped_tuning();
SharedTuning shipped_with(const Assignments& assignments);

UnitId unit_named(std::string_view name);
WeaponId weapon_named(std::string_view name);

}  // namespace plusone::test
