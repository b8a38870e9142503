#include "support/shipped.hpp"

#include "io/tuning/tuning_files.hpp"

namespace plusone::test {

SharedTuning shipped_tuning() {
  static const SharedTuning shipped = io::load_content();
  return shipped;
}

SharedTuning shipped_with(const Assignments& assignments) {
  return with_values(*shipped_tuning(), assignments);
}

UnitId unit_named(std::string_view name) {
  return shipped_tuning()->units.find(name).value();
}

WeaponId weapon_named(std::string_view name) {
  return shipped_tuning()->weapons.find(name).value();
}

}  // namespace plusone::test
