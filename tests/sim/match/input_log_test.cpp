#include "sim/match/input_log.hpp"

#include <gtest/gtest.h>

#include "support/shipped.hpp"

namespace plusone {
namespace {

// Every seventh is not an order, and each tells its place by its time.
void add_numbered(InputLog& log, int from, int to) {
  for (int place = from; place < to; ++place) {
    const Instant at = kStart + Duration(place);
    log.add(at, place % 7 == 0 ? Input(SetSpeed{1.0 * place}) : Order{.command = Press{}});
  }
}

void expect_numbered(const InputLog& log, int count) {
  int place = 0;
  for (const TimedInput& timed : log) {
    EXPECT_EQ(timed.at, kStart + Duration(place));
    const auto* change = std::get_if<SetSpeed>(&timed.input);
    EXPECT_EQ(change ? change->speed : -1, place % 7 == 0 ? place : -1);
    ++place;
  }
  EXPECT_EQ(place, count);
  EXPECT_EQ(log.size(), count);
}

TEST(InputLog, KeepsTheOrderAcrossPagesAndACopyStaysAsItWas) {
  for (const int split : {0, 1, 127, 128, 129, 256, 400}) {
    InputLog first;
    add_numbered(first, 0, split);
    InputLog rest;
    add_numbered(rest, split, 400);
    InputLog whole = first;
    whole.append(rest);
    expect_numbered(whole, 400);
    expect_numbered(first, split);
  }
}

TEST(InputLog, GivesEachTuningBackAndHoldsOnlyTheFirstAndTheLast) {
  const std::vector<Assignments> edits{{{"n_plus_one.start", 0.6}},
                                       {{"weapons.sword.stun", 1.5}, {"units.knight.hp", 7.0}},
                                       {{"weapons.flail.hits", 5.0}},
                                       {},
                                       {{"n_plus_one.start", 0.7}}};
  std::vector<Tuning> given;
  std::vector<std::weak_ptr<const Tuning>> held;
  InputLog log;
  for (const Assignments& edit : edits) {
    const SharedTuning tuning =
        with_values(given.empty() ? *test::shipped_tuning() : given.back(), edit);
    given.push_back(*tuning);
    held.push_back(tuning);
    log.add(kStart, Retune{tuning});
    log.add(kStart, Order{});
  }
  EXPECT_EQ(std::ranges::count(held, false, &std::weak_ptr<const Tuning>::expired), 2);

  log.append(InputLog(log));
  log.add(kStart, Retune{std::make_shared<const Tuning>(given.front())});
  std::size_t count = 0;
  for (const TimedInput& timed : log) {
    const auto* retune = std::get_if<Retune>(&timed.input);
    if (retune == nullptr) continue;
    EXPECT_EQ(differences(*retune->tuning, given[count % given.size()]), Assignments{});
    EXPECT_EQ(entry_names(*retune->tuning), entry_names(given[count++ % given.size()]));
  }
  EXPECT_EQ(count, 2 * given.size() + 1);
}

TEST(Tunables, ChangingToAnotherTuningGivesItsDifferences) {
  Tunables tunables(*test::shipped_tuning());
  SharedTuning before = test::shipped_tuning();
  for (const Assignments& edit : std::vector<Assignments>{
           {{"weapons.sword.stun", 1.5}, {"units.knight.skills", std::string("smash lunge")}},
           {{"weapons.flail.hits", 5.0}},
           {{"weapons.flail.windows.n_plus_one.start", 0.6}, {"stun.immunity", 1.0}}}) {
    const SharedTuning after = with_values(*before, edit);
    const Assignments changed = tunables.change_to(*after);
    EXPECT_FALSE(changed.empty());
    EXPECT_EQ(changed, differences(*before, *after));
    before = after;
  }
}

TEST(TuningPatch, HoldsOnlyTheGroupsAndEntriesThatDiffer) {
  const Tuning& shipped = *test::shipped_tuning();
  EXPECT_EQ(TuningPatch(shipped, shipped).size(), 0U);
  const SharedTuning edited = test::shipped_with(
      {{"n_plus_one.start", 0.6}, {"n_plus_one.end", 0.9}, {"weapons.sword.stun", 1.5}});
  EXPECT_EQ(TuningPatch(shipped, *edited).size(), 2U);
}

}  // namespace
}  // namespace plusone
