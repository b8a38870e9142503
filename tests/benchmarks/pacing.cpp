// Prints the tables of docs/pacing.md. The figures are a bot's, and the same on every machine.
// Usage: bench_pacing [KEY=VALUE...]
#include <fmt/format.h>

#include "support/duels.hpp"
#include "support/shipped.hpp"
#include "support/tuned_main.hpp"

namespace plusone::test {
namespace {

constexpr int kRuns = 200;

struct Opposition {
  std::string_view unit;
  int count = 1;
  std::optional<Tier> tier;
};

const std::vector<Opposition> kField{
    {"goblin", 4}, {"scout"},         {"warrior", 1, Tier::expert}, {"knight"}, {"orc_warrior"},
    {"orc_brute"}, {"crossbowman", 2}};

std::string title(const Opposition& foes) {
  return fmt::format("{}{}{}", foes.count > 1 ? fmt::format("{} x ", foes.count) : "",
                     foes.tier ? fmt::format("{} ", name_of(*foes.tier)) : "", foes.unit);
}

Pacing against(const SharedTuning& tuning, const FighterSetup& player, const Opposition& foes,
               BotStyle style = BotStyle::timed) {
  FighterSetup foe = fighter(foes.unit, Side::enemy);
  foe.ai = foes.tier;
  std::vector<FighterSetup> fighters(static_cast<std::size_t>(foes.count) + 1, foe);
  fighters.front() = player;
  return measure_pacing(tuning, duel(*tuning, fighters, style), kRuns);
}

std::string percent(const Ratio& ratio) {
  return ratio.whole > 0 ? fmt::format("{:.0f}%", 100 * ratio.share()) : "-";
}

void print_matches(const SharedTuning& tuning) {
  fmt::print(
      "| match | won | length, s: 5% / median / 95% | exhausted | avoids, fresh | avoids, tired "
      "| HP lost a hit | hits that wound | waiting |\n|---|---|---|---|---|---|---|---|---|\n");
  const std::vector<std::pair<std::string_view, Opposition>> matches{
      {"knight", {"orc_brute"}},
      {"scout", {"orc_warrior"}},
      {"warrior", {"warrior", 1, Tier::expert}},
      {"veteran", {"veteran"}},
      {"hero", {"orc_warrior"}},
      {"hero", {"goblin", 4}}};
  for (const auto& [unit, foes] : matches) {
    const Pacing pacing = against(tuning, fighter(unit, Side::player), foes);
    fmt::print(
        "| {} against {} | {} | {:.0f} / {:.0f} / {:.0f} | {} | {} | {} | {:.1f} | {} | {} |\n",
        unit, title(foes), percent(pacing.wins), pacing.length_at(0.05), pacing.length_at(0.5),
        pacing.length_at(0.95), percent(pacing.exhausted), percent(pacing.avoided_fresh),
        percent(pacing.avoided_tired), pacing.damage_taken / pacing.wounded.whole,
        percent(pacing.wounded), percent(pacing.waiting));
  }
}

void print_mirror_matches(const SharedTuning& tuning) {
  fmt::print(
      "\n| expert against expert | first wins | length, s: 5% / median / 95% |\n|---|---|---|\n");
  for (const std::string_view unit : {"hero", "militia", "warrior", "veteran", "orc_warrior"}) {
    const Pacing pacing = measure_pacing(tuning, mirror_match(*tuning, unit), kRuns);
    fmt::print("| {} | {} | {:.0f} / {:.0f} / {:.0f} |\n", unit, percent(pacing.wins),
               pacing.length_at(0.05), pacing.length_at(0.5), pacing.length_at(0.95));
  }
}

void print_field_heading(std::string_view first_column) {
  fmt::print("\n| {} |", first_column);
  for (const Opposition& foes : kField) fmt::print(" {} |", title(foes));
  fmt::print("\n|---|");
  for (std::size_t i = 0; i < kField.size(); ++i) fmt::print("---|");
  fmt::print("\n");
}

void print_wins(const SharedTuning& tuning, std::string_view label, const FighterSetup& player,
                BotStyle style = BotStyle::timed) {
  fmt::print("| {} |", label);
  for (const Opposition& foes : kField) {
    fmt::print(" {} |", percent(against(tuning, player, foes, style).wins));
  }
  fmt::print("\n");
}

void print_styles(const SharedTuning& tuning) {
  const FighterSetup hero = fighter("hero", Side::player);
  print_field_heading("the hero with a sword");
  for (const BotStyle style : every<BotStyle>()) print_wins(tuning, name_of(style), hero, style);
  for (const Move skill : {Move::smash, Move::windmill, Move::lunge, Move::counter}) {
    const std::string name(name_of(skill));
    print_wins(
        with_settings(*tuning, {{"patterns.player.moves", name}, {"patterns.player.answers", 0.0}}),
        "only " + name, hero);
  }
}

void print_weapons(const SharedTuning& tuning) {
  print_field_heading("the hero, well timed");
  for (const WeaponSpec& weapon : tuning->weapons.entries) {
    if (weapon.playable)
      print_wins(tuning, weapon.name, fighter("hero", Side::player, weapon.name));
  }
}

void print_tables(const SharedTuning& tuning) {
  print_matches(tuning);
  print_mirror_matches(tuning);
  print_styles(tuning);
  print_weapons(tuning);
}

}  // namespace
}  // namespace plusone::test

int main(int argc, char** argv) {
  return plusone::test::tuned_main(argc, argv, plusone::test::print_tables);
}
