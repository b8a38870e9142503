#include "ui/screens/training/overlays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/kit/dock.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/phrase.hpp"
#include "ui/screens/training/coaching.hpp"
#include "ui/screens/training/emblems.hpp"
#include "ui/screens/training/keyed_lines.hpp"

namespace plusone::ui {
namespace {

constexpr float kWidestCoachCard = 620;
constexpr float kNarrowestCoachCard = 440;
constexpr float kCoachPadding = 14;
constexpr float kCoachHeader = 36;
constexpr float kScoreLine = 26;
constexpr Point kOfferSize(380, 66);
constexpr std::size_t kMostTryPips = 15;

float room_between_plates(const HudLayout& layout) {
  return layout.target.min.x - layout.player.max.x - 2 * kMargin;
}

bool card_fits_between_plates(const HudLayout& layout) {
  return room_between_plates(layout) >= kNarrowestCoachCard;
}

float coach_card_width(const HudLayout& layout) {
  return std::min(kWidestCoachCard, card_fits_between_plates(layout)
                                        ? room_between_plates(layout)
                                        : layout.stage.width() - 2 * kMargin);
}

// Where panels leave no room at the top, it lies on the floor, clear of the stun bar.
Box draw_coach_card(const Canvas& canvas, const HudLayout& layout, float body, ImU32 edge) {
  const Point size(coach_card_width(layout), kCoachHeader + body + 8);
  const float top =
      card_fits_between_plates(layout) ? layout.player.min.y : layout.stage.max.y - size.y;
  const Box card = Box::at({std::round(layout.stage.centre().x - size.x / 2), top}, size);
  canvas.fill(card, colour::kPanel, 10);
  canvas.outline(card, edge, 10, 1.5F);
  return card;
}

// A boss's own bar takes the room between the plates.
HudLayout with_room_for_boss(HudLayout layout, const Fight& fight) {
  const auto is_boss = [&](const Fighter& fighter) { return fight.unit(fighter).boss; };
  if (std::ranges::any_of(fight.fighters, is_boss)) layout.target.min.x = layout.player.max.x;
  return layout;
}

Box stage_clear_of(const Box& card, const HudLayout& layout) {
  if (card_fits_between_plates(layout)) return layout.stage;
  return {layout.stage.min, {layout.stage.max.x, card.min.y}};
}

Box header_of(const Box& card) {
  return {card.min + Point(kCoachPadding, 4),
          {card.max.x - kCoachPadding, card.min.y + kCoachHeader}};
}

void draw_coach_title(const Canvas& canvas, Point left_middle, const std::string& title,
                      float right) {
  canvas.text(left_middle, fitted(title, Font::title, right - left_middle.x - 10),
              {.font = Font::title, .colour = colour::kGold, .anchor = anchor::kLeft});
}

void draw_advice(const Advice& advice, const Tuning& tuning, const Bindings& bindings,
                 const HudLayout& layout) {
  if (advice.text.empty()) return;
  const KeyedLines lines(advice.text, tuning, bindings, Font::bold,
                         layout.stage.width() - 6 * kMargin);
  const Point size = lines.size() + Point(28, 10);
  const Box pill = Box::at(layout.hint - size * Point(0.5F, 1), size);
  const Canvas canvas = Canvas::over_scene();
  canvas.fill(pill, colour::kPanel, 10);
  canvas.outline(pill, faded(advice.colour, 0.6F), 10);
  lines.draw(canvas, pill.point(anchor::kTop) + Point(0, 5), advice.colour);
}

// The caps of the instruction light up as their hits land.
int attacks_landed(const Fight& fight) {
  const Fighter& player = fight.player();
  const int chain = fight.weapon(player).hits;
  return player.combo.hits - player.combo.hits / (chain + 1);
}

void draw_score_line(const Canvas& canvas, const Box& line, const training::DrillRun& run,
                     Instant now) {
  const training::Limits& limits = run.drill().limits;
  Point pen = line.point(anchor::kLeft);
  if (limits.lives) {
    std::vector hearts(static_cast<std::size_t>(*limits.lives - run.misses()), Pip::life);
    hearts.resize(static_cast<std::size_t>(*limits.lives), Pip::lost_life);
    pen.x = draw_pips(canvas, pen, hearts) + 10;
  }
  const Box track{pen - Point(0, 4), {line.max.x - 56, pen.y + 4}};
  if (const std::optional<Duration> left = run.time_left(now)) {
    canvas.fill(track, colour::kControl, 3);
    canvas.meter(track, static_cast<float>(to_seconds(*left) / to_seconds(*limits.time)),
                 colour::kGold);
    canvas.text(line.point(anchor::kRight), fmt::format("{:.0f} s", std::ceil(to_seconds(*left))),
                {.font = Font::bold, .anchor = anchor::kRight});
    return;
  }
  const auto room = static_cast<std::size_t>(std::max(0.0F, track.width()) / kPipPitch);
  draw_pips(canvas, pen, try_pips(run, std::min(kMostTryPips, room)));
  if (limits.tries) {
    canvas.text(line.point(anchor::kRight),
                fmt::format("{} / {}", run.tries().size(), *limits.tries),
                {.font = Font::bold, .colour = colour::kMuted, .anchor = anchor::kRight});
  }
}

// Returns whether it was clicked.
bool draw_offer_choice(const Canvas& canvas, Point at, Point anchor, const std::string& key,
                       const std::string& words, ImU32 ink) {
  const auto phrase = [&](bool lit) { return Phrase(Font::small).key(key, lit).words(words, ink); };
  const Point size(phrase(false).width(), 26);
  const Box box = Box::at(at - size * anchor, size);
  const bool over = !ImGui::GetIO().WantCaptureMouse &&
                    ImGui::IsMouseHoveringRect(to_imgui(box.min), to_imgui(box.max), false);
  phrase(over).draw(canvas, box.point(anchor::kLeft));
  return over && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace

Box draw_lesson(const training::LessonRun& run, LessonPlace place, const Fight& fight,
                const Bindings& bindings, const HudLayout& hud) {
  const HudLayout layout = with_room_for_boss(hud, fight);
  const training::Lesson& lesson = run.lesson();
  const bool passed = run.passed();
  const float width = coach_card_width(layout) - 2 * kCoachPadding;
  const KeyedLines first(passed ? "Well done!" : lesson.instruction, *lesson.tuning, bindings,
                         Font::bold, width);
  const KeyedLines second(passed ? lesson.praise : lesson.about, *lesson.tuning, bindings,
                          Font::small, width);
  const Canvas canvas = Canvas::over_scene();
  const Box card = draw_coach_card(canvas, layout, first.size().y + second.size().y,
                                   passed ? colour::kGood : colour::kDeepGold);

  const Box header = header_of(card);
  std::vector pips(static_cast<std::size_t>(run.successes()), Pip::success);
  pips.resize(static_cast<std::size_t>(lesson.count), Pip::to_come);
  const Point pips_at =
      header.point(anchor::kRight) - Point(kPipPitch * static_cast<float>(pips.size()) - 4, 0);
  draw_pips(canvas, pips_at, pips);
  const Box number =
      canvas.text(header.point(anchor::kLeft), fmt::format("{} / {}", place.index + 1, place.count),
                  {.font = Font::caption, .colour = colour::kMuted, .anchor = anchor::kLeft});
  draw_coach_title(canvas, number.point(anchor::kRight) + Point(10, -1), lesson.title, pips_at.x);

  const Point top(card.centre().x, header.max.y);
  first.draw(canvas, top, passed ? colour::kGood : colour::kText, attacks_landed(fight));
  second.draw(canvas, top + Point(0, first.size().y), passed ? colour::kText : colour::kMuted);
  if (passed) {
    canvas.meter({{header.min.x, card.max.y - 6}, {header.max.x, card.max.y - 3}}, place.moving_on,
                 colour::kGood);
  }
  if (place.waits) {
    Phrase(Font::bold)
        .words("This foe strikes. When you are ready:")
        .key(bindings.label(Control::confirm), true)
        .draw_pill(canvas, layout.hint, {0.5F, 1});
  }
  draw_advice(advice_in(run), *lesson.tuning, bindings, layout);
  return stage_clear_of(card, layout);
}

Box draw_drill(const training::DrillRun& run, const Fight& fight, const Bindings& bindings,
               const HudLayout& layout) {
  const training::Drill& drill = run.drill();
  const KeyedLines instruction(drill.instruction, *drill.tuning, bindings, Font::body,
                               coach_card_width(layout) - 2 * kCoachPadding);
  const Canvas canvas = Canvas::over_scene();
  const std::optional<training::Medal> medal = run.medal();
  const Box card = draw_coach_card(canvas, layout, instruction.size().y + kScoreLine,
                                   medal ? medal_colour(*medal) : colour::kLine);

  const Box header = header_of(card);
  const Box score =
      canvas.text(header.point(anchor::kRight), run.score() ? score_text(drill, *run.score()) : "",
                  {.font = Font::title, .anchor = anchor::kRight});
  const Point medals = header.point({0.38F, 0.5F});
  if (score.min.x - medals.x > 150) draw_medal_row(canvas, medals, drill, run.score());
  draw_coach_title(canvas, header.point(anchor::kLeft), drill.title, medals.x);
  instruction.draw(canvas, {card.centre().x, header.max.y}, colour::kText, attacks_landed(fight));
  const Point line(header.min.x, header.max.y + instruction.size().y + 2);
  draw_score_line(canvas, Box::at(line, {header.width(), kScoreLine}), run, fight.now);
  draw_advice(advice_in(run), *drill.tuning, bindings, layout);
  return stage_clear_of(card, layout);
}

Box draw_round(const RoundCard& round, const Fight& fight, const Bindings& bindings,
               const HudLayout& layout) {
  const KeyedLines instruction(round.instruction, *fight.tuning, bindings, Font::body,
                               coach_card_width(layout) - 2 * kCoachPadding);
  const Canvas canvas = Canvas::over_scene();
  const Box card = draw_coach_card(canvas, layout, instruction.size().y + 6, colour::kLine);
  const Box header = header_of(card);
  const Box count =
      canvas.text(header.point(anchor::kRight), fmt::format("{} / {}", round.done, round.needed),
                  {.font = Font::bold, .colour = colour::kMuted, .anchor = anchor::kRight});
  draw_coach_title(canvas, header.point(anchor::kLeft), round.title, count.min.x);
  instruction.draw(canvas, {card.centre().x, header.max.y}, colour::kText, attacks_landed(fight));
  const Box track{{header.min.x, card.max.y - 10}, {header.max.x, card.max.y - 6}};
  canvas.fill(track, colour::kControl, 2);
  canvas.meter(track, static_cast<float>(round.done) / static_cast<float>(round.needed),
               colour::kGold);
  draw_advice(round.advice, *fight.tuning, bindings, layout);
  return stage_clear_of(card, layout);
}

bool has_room_for_offer(const HudLayout& layout) {
  return room_between_plates(layout) >= kOfferSize.x;
}

std::optional<Control> draw_tutorial_offer(bool begun, const Bindings& bindings,
                                           const HudLayout& layout) {
  const Canvas canvas = Canvas::over_scene();
  const Box plate = Box::at(
      {std::round(layout.stage.centre().x - kOfferSize.x / 2), layout.player.min.y}, kOfferSize);
  canvas.plate(plate);
  canvas.text(
      plate.point(anchor::kTop) + Point(0, 9),
      begun ? "The tutorial is where you left it." : "New here? Learn to fight in seven minutes.",
      {.font = Font::bold, .colour = colour::kGold, .anchor = anchor::kTop});
  const Point row = plate.point({0.5F, 0.7F});
  const bool taken = draw_offer_choice(canvas, row - Point(12, 0), anchor::kRight,
                                       bindings.label(Control::confirm),
                                       begun ? "Go on" : "Tutorial", colour::kText);
  const bool declined =
      draw_offer_choice(canvas, row + Point(2, 0), anchor::kLeft, bindings.label(Control::dismiss),
                        "No thanks", colour::kMuted);
  if (!taken && !declined) return std::nullopt;
  return taken ? Control::confirm : Control::dismiss;
}

}  // namespace plusone::ui
