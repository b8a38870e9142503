#pragma once

#include <fmt/format.h>

#include "io/study/study_file.hpp"
#include "support/shipped.hpp"

namespace plusone::test {

// The sword's window is 700 to 950 ms in "current", and 550 to 950 ms in "Wider".
inline std::string study_text(std::string_view rest = R"("warm_up": 1, "attempts": 2)") {
  return fmt::format(R"({{"format": "plusone-study", "version": 1, "title": "Too tight?",
    "task": {{"tuning": {{"critical.chance": 0}}}},
    "conditions": {{"current": {{}}, "Wider": {{"n_plus_one.start": 0.55}}}},
    "questions": [{{"ask": "Fair?", "scale": 5}}], {}}})",
                     rest);
}

inline io::SharedStudy study_of(const std::string& text) {
  const auto document = std::make_shared<const io::Document>(io::Source{"study.json", text});
  return io::read_study(document, document->root(), shipped_tuning());
}

}  // namespace plusone::test
