#include "ui/hud/answer_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/match/setup.hpp"
#include "ui/hud/move_icons.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/kit/phrase.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr Point kAnswerCardPadding(16, 12);
constexpr float kAnswerRowHeight = 24;

// Writes from the top down. With no canvas it only measures, so that a panel can go under it first.
struct CardWriter {
  const Canvas* canvas;
  Box room;

  void text(const std::string& words, Font font, ImU32 ink, float gap, float indent = 0) {
    const float width = room.width() - indent;
    if (canvas != nullptr) {
      canvas->text(room.min + Point(indent, 0), words,
                   {.font = font, .colour = ink, .wrap_width = width});
    }
    room.min.y += text_size(words, font, width).y + gap;
  }

  // A move's emblem, key and name, which leave the pen on their line. Returns their width.
  float heading(const Tuning& tuning, const Remedy& remedy, const std::string& key) const {
    const auto reflex = remedy.move ? view::reflex_of(tuning, *remedy.move) : std::nullopt;
    const ImU32 ink = reflex ? Colour(view::color_of(*reflex)) : colour::kGold;
    const float emblem = reflex ? kAnswerRowHeight + 2 : 0;
    Phrase phrase(Font::bold);
    if (remedy.move) phrase.key(key);
    phrase.words(remedy.title, ink);
    if (canvas != nullptr) {
      const Point left = room.min + Point(0, kAnswerRowHeight / 2);
      if (reflex)
        draw_reflex_icon(*canvas, *reflex, Box::around(left + Point(10, 0), Point(19)), ink);
      phrase.draw(*canvas, left + Point(emblem, 0));
    }
    return emblem + phrase.width();
  }
};

Box draw_fitted_card(const Screen& screen, const Box& room, const auto& write) {
  const Box inner{room.min + kAnswerCardPadding, room.max - kAnswerCardPadding};
  CardWriter measure{nullptr, inner};
  write(measure);
  const float bottom = measure.room.min.y + kAnswerCardPadding.y;
  screen.panel({room.min, {room.max.x, bottom}});
  CardWriter writer{&screen.canvas(), inner};
  write(writer);
  return {{room.min.x, bottom + 8}, room.max};
}

struct AnsweredMoves {
  std::optional<view::Answer> answer;
  std::vector<std::string> titles;
};

// In the order in which the boss brings them out.
std::vector<AnsweredMoves> moves_by_answer(const Tuning& tuning, const UnitSpec& boss) {
  const Fighter hero{.id = kPlayer, .setup = default_player(tuning)};
  std::vector<AnsweredMoves> groups;
  std::vector<Move> seen{Move::attack};
  for (const PatternId phase : phases_of(tuning, boss.pattern)) {
    std::vector<Move> moves = tuning.patterns[phase].moves;
    moves.push_back(tuning.patterns[phase].far_move.value_or(Move::attack));
    for (const Move move : moves) {
      const SkillSpec& skill = tuning.skills[move];
      if (!skill.strikes() || std::ranges::count(seen, move) > 0) continue;
      seen.push_back(move);
      const auto answer = view::answer_to(tuning, hero, {move},
                                          class_with(skill, tuning.weapons[boss.weapon].ranged));
      auto group = std::ranges::find(groups, answer, &AnsweredMoves::answer);
      if (group == groups.end()) group = groups.insert(group, {answer});
      group->titles.push_back(move_title(tuning, move) + (phase == boss.pattern ? "" : " (later)"));
    }
  }
  std::ranges::sort(groups, {}, [](const AnsweredMoves& group) {
    return group.answer ? static_cast<std::size_t>(group.answer->window) : kMostWindows;
  });
  return groups;
}

}  // namespace

Box draw_death_card(const Screen& screen, const Box& room, const CauseOfDeath& cause,
                    const Fight& fight, const Bindings& bindings) {
  const MoveKeys keys(fight);
  return draw_fitted_card(screen, room, [&](CardWriter& card) {
    card.text("WHAT KILLED YOU", Font::caption, colour::kBad, 5);
    card.text(cause.killer + ": " + cause.means, Font::title, colour::kText, 6);
    for (const std::string& line : cause.story) card.text(line, Font::body, colour::kText, 4);
    if (cause.remedies.empty()) return;
    card.room.min.y += 10;
    card.text("WHAT ANSWERS IT", Font::caption, colour::kGold, 5);
    for (const Remedy& remedy : cause.remedies) {
      card.heading(*fight.tuning, remedy, remedy.move ? keys.label(bindings, *remedy.move) : "");
      card.room.min.y += kAnswerRowHeight + 2;
      card.text(remedy.words, Font::body, colour::kMuted, 8);
    }
  });
}

Box draw_boss_moves(const Screen& screen, const Box& room, const Tuning& tuning,
                    const UnitSpec& boss, const Bindings& bindings) {
  constexpr float kLeastIndent = 112;
  const std::vector<AnsweredMoves> groups = moves_by_answer(tuning, boss);
  if (groups.empty()) return room;
  const MoveKeys keys(tuning, tuning.units[default_player(tuning).unit]);
  return draw_fitted_card(screen, room, [&](CardWriter& card) {
    card.text("THE BOSS'S MOVES, AND WHAT ANSWERS THEM", Font::caption, colour::kGold, 4);
    for (const auto& [answer, titles] : groups) {
      const Remedy remedy = answer ? Remedy{answer->move, move_title(tuning, answer->move)}
                                   : Remedy{std::nullopt, "Keep away"};
      const float width =
          card.heading(tuning, remedy, answer ? keys.label(bindings, answer->move) : "");
      card.room.min.y += 4;
      card.text(fmt::format("{}", fmt::join(titles, ", ")), Font::small, colour::kText, 5,
                std::max(kLeastIndent, width + 10));
    }
  });
}

}  // namespace plusone::ui
