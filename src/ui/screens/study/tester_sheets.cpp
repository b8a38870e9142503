#include "ui/screens/study/tester_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "meta/training/window_drills.hpp"
#include "ui/screens/training/keyed_lines.hpp"

namespace plusone::ui {
namespace {

constexpr float kTesterSheetWidth = 560;
constexpr float kParagraphGap = 10;
constexpr float kQuestionWidth = 760;
constexpr float kAnswerHeight = 60;
constexpr float kAnswerGap = 8;

std::string work_of_a_round(const study::Study& study) {
  if (study.counts_fights) return counted(study.count, "fight");
  return fmt::format("{} {}", study.count, study.count == 1 ? "try" : "tries");
}

std::string bar_in_words(study::TimingBar bar) {
  constexpr EnumArray<study::TimingBar, const char*> kWords{
      {"A marker runs along a bar. The window is the coloured part: press while the marker is in "
       "it.",
       "A marker runs along a bar, but the window is not shown on it. You are told if you were "
       "early or late.",
       "No bar shows the window, so you must find it by feel. You are told if you were early or "
       "late."}};
  return kWords[bar];
}

std::string window_instruction(const study::StudyRun& run) {
  const study::Condition& condition = run.condition();
  return training::instruction_for(*condition.tuning, condition.window,
                                   condition.drill.fighters.front());
}

std::string place_in_study(const study::Study& study, const study::StudyRun& run) {
  return run.round() == 0 ? "It does not count." : fmt::format("of {}", study.conditions.size());
}

}  // namespace

TesterSheet consent_sheet(const study::Study& study) {
  TesterSheet sheet{"A playtest", "It tests the game, and not you."};
  if (!study.intro.empty()) sheet.paragraphs.push_back(study.intro);
  sheet.paragraphs.insert(
      sheet.paragraphs.end(),
      {fmt::format("After a short lesson{}, you play {} rounds of {}{}. You "
                   "can stop at any time, and go on later where you were.",
                   study.warm_up > 0 ? " and a warm-up" : "", study.conditions.size(),
                   work_of_a_round(study),
                   study.questions.empty() ? "" : ", and say how each felt"),
       "What is recorded: the keys that you press in the game and when, your "
       "answers, and how smoothly your machine ran, with how often you left or reopened the game.",
       "Nothing is sent anywhere. At the end you save one file, and it is up "
       "to you to send it back. It holds no name unless you type one."});
  return sheet;
}

TesterSheet lesson_sheet(const study::Study& study, const study::StudyRun& run,
                         const Bindings& bindings) {
  TesterSheet sheet{
      "How to play", "Watch it done.", window_instruction(run), {bar_in_words(study.timing_bar)}};
  const study::Condition& condition = run.condition();
  std::string more = "Walk with {move}.";
  if (study.counts_fights || !condition.drill.fighters.front().assists.skills_ready)
    more += " A skill's key first charges it, and uses it once its ring is gold.";
  if (study.counts_fights) more += " In the rounds the enemy fights back: win if you can.";
  sheet.paragraphs.push_back(plain_keyed_text(more, *condition.tuning, bindings));
  return sheet;
}

TesterSheet ready_sheet(const study::Study& study, const study::StudyRun& run) {
  const study::RoundTally& tally = run.tally();
  TesterSheet sheet{round_title(run), place_in_study(study, run), round_instruction(run)};
  if (tally.counts_fights()) {
    sheet.paragraphs = {fmt::format("This is fight {} of {}. It begins at once.", tally.done() + 1,
                                    tally.needed())};
  } else if (tally.done() > 0) {
    sheet.paragraphs = {
        fmt::format("You have made {} of its {} tries.", tally.done(), tally.needed())};
  } else {
    sheet.paragraphs = {
        fmt::format("It lasts for {} {}. A window that you let go by counts as one.",
                    tally.needed(), tally.needed() == 1 ? "try" : "tries")};
  }
  return sheet;
}

TesterSheet pause_sheet(const study::StudyRun& run) {
  return {"Paused",
          round_title(run),
          round_instruction(run),
          {"A try that a pause breaks does not count."}};
}

TesterSheet last_sheet(const std::string& saved) {
  TesterSheet sheet{"Thank you", "That was the last round."};
  sheet.paragraphs = {"Save your result, and send that file to whoever asked you to play."};
  if (!saved.empty()) sheet.paragraphs.push_back(saved);
  return sheet;
}

TesterSheet again_sheet(const study::StudyRun& run) {
  TesterSheet sheet{"Begin again?", "For another person."};
  sheet.paragraphs = {run.is_finished() ? "The game will forget this result. Make sure first that "
                                          "you have the file that you saved."
                                        : "The game will forget all that has been played so far."};
  return sheet;
}

std::string round_title(const study::StudyRun& run) {
  return run.round() == 0 ? "Warm-up" : fmt::format("Round {}", run.round());
}

std::string round_instruction(const study::StudyRun& run) {
  return (run.tally().counts_fights() ? "Win the fight. " : "") + window_instruction(run);
}

Box draw_tester_sheet(const Screen& screen, const TesterSheet& sheet, std::size_t rows,
                      const Tuning& tuning, const Bindings& bindings) {
  const Box body = screen.body();
  const float width = std::min(kTesterSheetWidth, body.width());
  const float wrap = width - 32;
  const KeyedLines instruction(sheet.instruction, tuning, bindings, Font::bold, wrap);
  const float heading = sheet.instruction.empty() ? 0 : instruction.size().y + kParagraphGap;
  const float rows_height = static_cast<float>(rows) * (kTesterRowLook.height + 4);
  const auto height_in = [&](Font font) {
    float height = heading + rows_height + 30;
    for (const std::string& paragraph : sheet.paragraphs)
      height += text_size(paragraph, font, wrap).y + kParagraphGap;
    return height;
  };
  const Font font = height_in(Font::body) <= body.height() ? Font::body : Font::small;
  const Box inner = screen.panel(Box::at(body.min, {width, height_in(font)}));
  instruction.draw(screen.canvas(), inner.point(anchor::kTop) + Point(0, 4), colour::kText);
  Point pen = inner.min + Point(0, heading + 4);
  for (const std::string& paragraph : sheet.paragraphs)
    pen.y = screen.canvas().text(pen, paragraph, {.font = font, .wrap_width = wrap}).max.y +
            kParagraphGap;
  return {{inner.min.x, inner.max.y - rows_height + 2}, inner.max};
}

std::optional<int> AnswerScale::press(Control control, const study::Question& question) {
  if (confirms(control)) return std::exchange(selected_, std::nullopt);
  if (control != Control::left && control != Control::right) return std::nullopt;
  const int step = control == Control::left ? -1 : 1;
  // The first press lands in the middle, whichever way it goes.
  selected_ = selected_ ? std::clamp(*selected_ + step, 1, question.scale)
                        : (question.scale + (step > 0 ? 2 : 1)) / 2;
  return std::nullopt;
}

std::optional<int> AnswerScale::draw(const Screen& screen, const study::Question& question) {
  const Box body = screen.body();
  const float width = std::min(kQuestionWidth, body.width());
  const float wrap = width - 48;
  const Point size(width, text_size(question.ask, Font::title, wrap).y + kAnswerHeight + 96);
  const Box inner =
      screen.panel(Box::at(glm::round(body.point({0.5F, 0.4F}) - size / 2.0F), size)).grown(-8);
  const Canvas& canvas = screen.canvas();
  const Box asked = canvas.text(inner.point(anchor::kTop), question.ask,
                                {.font = Font::title, .anchor = anchor::kTop, .wrap_width = wrap});
  const float pitch = (inner.width() + kAnswerGap) / static_cast<float>(question.scale);
  Box place = Box::at({inner.min.x, asked.max.y + 22}, {pitch - kAnswerGap, kAnswerHeight});
  const float below = place.max.y + 12;
  bool clicked = false;
  for (int answer = 1; answer <= question.scale; ++answer, place = place.moved({pitch, 0})) {
    const Pointer pointer = screen.pointer(place);
    if (pointer.moved) selected_ = answer;
    clicked = clicked || pointer.clicked;
    draw_selectable(canvas, place, selected_ == answer, 9);
    canvas.text(place.centre(), std::to_string(answer),
                {.font = Font::title, .anchor = anchor::kCentre});
  }
  const float half = inner.width() / 2 - kAnswerGap;
  canvas.text({inner.min.x, below}, fitted(question.low, Font::body, half),
              {.colour = colour::kMuted});
  canvas.text({inner.max.x, below}, fitted(question.high, Font::body, half),
              {.colour = colour::kMuted, .anchor = anchor::kTopRight});
  return clicked ? std::exchange(selected_, std::nullopt) : std::nullopt;
}

}  // namespace plusone::ui
