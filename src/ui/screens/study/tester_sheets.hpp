// What a study's tester reads between the rounds. Nothing here names a condition or a value.
#pragma once

#include "meta/study/study_run.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::ui {

struct TesterSheet {
  std::string title;
  std::string subtitle;
  // Keyed text, above the paragraphs. It may be empty.
  std::string instruction;
  std::vector<std::string> paragraphs;
};

TesterSheet consent_sheet(const study::Study& study);
TesterSheet lesson_sheet(const study::Study& study, const study::StudyRun& run,
                         const Bindings& bindings);
// Before a round, a fight of one, or the rest of one.
TesterSheet ready_sheet(const study::Study& study, const study::StudyRun& run);
TesterSheet pause_sheet(const study::StudyRun& run);
// `saved` says where the result went, once it has.
TesterSheet last_sheet(const std::string& saved);
TesterSheet again_sheet(const study::StudyRun& run);

// "Warm-up", "Round 1".
std::string round_title(const study::StudyRun& run);
// Keyed text.
std::string round_instruction(const study::StudyRun& run);

// A panel at the left of the screen. Returns the room for `rows` rows at its foot.
inline constexpr RowLook kTesterRowLook{.height = 36};
Box draw_tester_sheet(const Screen& screen, const TesterSheet& sheet, std::size_t rows,
                      const Tuning& tuning, const Bindings& bindings);

// The answers to a question, side by side. None is selected at first, so that none is suggested.
class AnswerScale {
 public:
  // Both return the answer once it is chosen, and are then ready for the next question.
  std::optional<int> press(Control control, const study::Question& question);
  std::optional<int> draw(const Screen& screen, const study::Question& question);

 private:
  std::optional<int> selected_;
};

}  // namespace plusone::ui
