#include "analysis/lab/simple_ways.hpp"

#include <algorithm>
#include <span>

#include "sim/rules/moveset.hpp"

namespace plusone::lab {
namespace {

// An empty input is a pause.
using Inputs = std::vector<std::optional<Move>>;

// The loops grow with the fourth power of this.
constexpr std::size_t kMostKeysInLoops = 12;

bool can_do_harm(const SkillSpec& skill) {
  return skill.strikes() || std::ranges::count(skill.against.items, StanceAnswer::countered) > 0;
}

// Only one skill is held at a time, so two that need a charge would keep replacing each other. And
// to pause with a skill held, until its window comes, is timed play.
bool is_worth_playing(const Tuning& tuning, const Inputs& inputs) {
  std::optional<Move> charged;
  bool harms = false;
  for (const std::optional<Move>& move : inputs) {
    if (!move) continue;
    harms = harms || can_do_harm(tuning.skills[*move]);
    if (move == Move::attack || tuning.skills[*move].instant) continue;
    if (charged && charged != move) return false;
    charged = move;
  }
  return harms && !(charged && std::ranges::count(inputs, std::optional<Move>()) > 0);
}

// A loop is the same wherever it starts, and twice a loop is that loop.
bool is_first_of_its_turns(const std::vector<std::size_t>& loop) {
  std::vector<std::size_t> turned = loop;
  for (std::size_t turn = 1; turn < loop.size(); ++turn) {
    std::rotate(turned.begin(), turned.begin() + 1, turned.end());
    if (turned <= loop) return false;
  }
  return true;
}

// Counts up like an odometer, and returns false once it has gone round.
bool advance_loop(std::vector<std::size_t>& loop, std::size_t keys) {
  for (std::size_t& digit : loop) {
    if (++digit < keys) return true;
    digit = 0;
  }
  return false;
}

std::vector<Inputs> loops_of(const std::vector<Move>& skills) {
  Inputs keys{Move::attack, std::nullopt};
  keys.insert(keys.end(), skills.begin(), skills.end());
  keys.resize(std::min(keys.size(), kMostKeysInLoops));
  std::vector<Inputs> loops;
  for (std::size_t length = 2; length <= Routine::kLongest; ++length) {
    std::vector<std::size_t> loop(length);
    while (advance_loop(loop, keys.size())) {
      if (!is_first_of_its_turns(loop)) continue;
      Inputs& inputs = loops.emplace_back();
      for (const std::size_t key : loop) inputs.push_back(keys[key]);
    }
  }
  return loops;
}

// The attack or a skill alone, and each skill between attacks or after a chain of them.
std::vector<Inputs> short_routines(const std::vector<Move>& skills) {
  std::vector<Inputs> routines{{Move::attack}, {Move::attack, std::nullopt}};
  for (const Move skill : skills) {
    routines.push_back({skill});
    routines.push_back({skill, Move::attack});
    routines.push_back({skill, Move::attack, Move::attack, Move::attack});
  }
  return routines;
}

std::vector<Inputs> inputs_for(Way way, const Tuning& tuning, std::vector<Move> skills) {
  if (way == Way::loop) return loops_of(skills);
  if (way == Way::turtling) {
    std::erase_if(skills, [&](Move skill) {
      return !tuning.skills[skill].is_stance() && !tuning.skills[skill].reflex;
    });
  }
  std::vector<Inputs> routines = short_routines(skills);
  std::erase_if(routines, [&](const Inputs& inputs) {
    const bool is_plain = inputs.front() == Move::attack;
    return (way == Way::one_move && (is_plain || inputs.size() > 1)) ||
           (way == Way::turtling && is_plain);
  });
  return routines;
}

Footwork footwork_of(Way way) {
  if (way == Way::kiting) return Footwork::kites;
  if (way == Way::circling) return Footwork::circles;
  if (way == Way::turtling) return Footwork::turtles;
  return way == Way::corner ? Footwork::corners : Footwork::chases;
}

}  // namespace

std::vector<BotProfile> variants_of(Way way, const Tuning& tuning, const UnitSpec& unit,
                                    BotProfile hands) {
  hands.routine.reset();
  hands.style = way == Way::timed     ? BotStyle::timed
                : way == Way::untimed ? BotStyle::untimed
                                      : BotStyle::mashing;
  if (way <= Way::mashing) return {hands};
  std::vector<BotProfile> variants;
  for (const Inputs& inputs : inputs_for(way, tuning, skills_of(tuning, unit))) {
    if (!is_worth_playing(tuning, inputs)) continue;
    Routine& routine =
        hands.routine.emplace(Routine{footwork_of(way), static_cast<int>(inputs.size())});
    std::ranges::copy(inputs, routine.inputs.begin());
    variants.push_back(hands);
  }
  return variants;
}

std::vector<std::string> input_names(const Tuning& tuning, const BotProfile& bot) {
  std::vector<std::string> names;
  if (!bot.routine) return names;
  for (const std::optional<Move>& move :
       std::span(bot.routine->inputs).first(static_cast<std::size_t>(bot.routine->length))) {
    names.push_back(move ? tuning.skills[*move].name : "pause");
  }
  return names;
}

}  // namespace plusone::lab
