#pragma once

#include "io/study/study_file.hpp"

namespace plusone::io {

// The text of os::game_page(). Throws Error if it is not there.
std::string shipped_game_page();

// The game's own page, made to open this study and nothing else. Throws Error for a page that has
// no place for one.
std::string study_page(std::string game_page, const StudyFile& study);

}  // namespace plusone::io
