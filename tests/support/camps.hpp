// Camps for tests.
#pragma once

#include "base/random.hpp"
#include "meta/camp/actions.hpp"

namespace plusone::test {

// In a village on the clearing: a gnome of this level for each list of roles.
Camp camp_of(const std::vector<std::vector<GnomeRole>>& crew, int level = 0);

// Any action, allowed or not.
CampAction random_action(const Tuning& tuning, const Camp& camp, Random& random);
// What random actions, rests and absences make of a new camp.
Camp random_camp(const Tuning& tuning, Random& random);

}  // namespace plusone::test
