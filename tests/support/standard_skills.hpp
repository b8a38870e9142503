// The ids of the skills that every content has. The program itself asks for none by name.
#pragma once

#include <array>

#include "sim/rules/terms.hpp"

namespace plusone {

inline constexpr Move kSmash{1};
inline constexpr Move kWindmill{2};
inline constexpr Move kLunge{3};
inline constexpr Move kDefense{4};
inline constexpr Move kCounter{5};
inline constexpr Move kHeal{6};
inline constexpr std::array kSkills{kSmash, kWindmill, kLunge, kDefense, kCounter, kHeal};

}  // namespace plusone
