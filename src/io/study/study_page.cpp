#include "io/study/study_page.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"

namespace plusone::io {

std::string shipped_game_page() {
  const std::filesystem::path page = os::game_page();
  if (os::holds_something(page)) return os::read_text(page);
  throw Error({page.string()},
              "is missing. It is the game for browsers, which `scripts/package web` builds");
}

std::string study_page(std::string game_page, const StudyFile& study) {
  // web/shell/page.html has this element.
  constexpr std::string_view kPlace = R"(<script id="study" type="application/json">)";
  const std::size_t place = game_page.find(kPlace);
  if (place == std::string::npos) throw Error("the game's page is of a version without studies");
  std::string text;
  // No text of the designer's can then end the script.
  for (const char letter : json_text(study.whole))
    text += letter == '<' ? "\\u003c" : std::string(1, letter);
  return game_page.insert(place + kPlace.size(), text);
}

}  // namespace plusone::io
