// What holds in every fight, whatever is pressed.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "base/numbers.hpp"
#include "sim/combat/reenact.hpp"
#include "sim/combat/state/digest.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

// RapidCheck draws the fights from a fixed seed, and reports the one that fails.
template <class Property>
void check_over_random_play(int fights, Property property, Content content = Content::shipped) {
  const auto testable = [&] {
    const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    property(random_play(seed, 30s, content));
  };
  const rc::detail::TestParams params{.seed = 2026, .maxSuccess = fights};
  const auto result = rc::detail::checkTestable(testable, rc::detail::TestMetadata{}, params);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

std::string digest_of(const Session& session, const Events& events) {
  Digest digest;
  digest.add(events);
  digest.add(session.fight());
  return digest.text();
}

void expect_slicing_to_change_nothing(const RandomPlay& play) {
  Events whole;
  const std::string expected = digest_of(play_whole(play, whole), whole);
  for (const Duration slice : {Duration(7ms), Duration(90ms)}) {
    Events sliced;
    const Session session = play_sliced(play, slice, sliced, [](const Fight&) {});
    RC_ASSERT(digest_of(session, sliced) == expected);
  }
}

TEST(Properties, TheDigestDoesNotDependOnHowTimeIsSliced) {
  check_over_random_play(60, expect_slicing_to_change_nothing);
  check_over_random_play(60, expect_slicing_to_change_nothing, Content::designed);
}

TEST(Properties, TheDigestNoticesAPressMovedByOneMicrosecond) {
  const SharedTuning tuning = shipped_tuning();
  const auto digest_with_press_at = [&](Instant time) {
    Session session(tuning, {.fighters = {default_player(*tuning), default_enemy(*tuning)}});
    Events events;
    session.advance_to(time, events);
    session.apply(Order{kPlayer, Press{Move::attack}}, events);
    session.advance_to(kStart + 20s, events);
    return digest_of(session, events);
  };
  EXPECT_NE(digest_with_press_at(kStart + 1s), digest_with_press_at(kStart + 1s + kTick));
}

// The window is worked out here from the finisher's stun, not taken from the attempt.
TEST(Properties, NoExtensionHappensOutsideAWindow) {
  int extensions = 0;
  check_over_random_play(300, [&](const RandomPlay& play) {
    Events events;
    play_whole(play, events);
    std::map<FighterId, std::pair<Instant, Duration>> finishers;
    std::map<FighterId, Duration> last_stun;
    for (const Event& event : events) {
      if (const auto* hit = event.as<Hit>()) last_stun[hit->by] = hit->stun;
      if (const auto* began = event.as<AttemptBegan>()) {
        finishers[began->attempt.by] = {event.at, last_stun[began->attempt.by]};
      }
      const auto* move = event.as<MoveBegan>();
      if (move == nullptr || !is_extension(move->technique)) continue;
      ++extensions;
      RC_ASSERT(finishers.contains(move->by));
      const auto [landed, stun] = finishers.extract(move->by).mapped();
      const auto index = static_cast<std::size_t>(move->by);
      const int rank =
          index < play.setup.fighters.size() ? play.setup.fighters[index].ranks[move->move] : 9;
      RC_ASSERT(stun.count() > 0);
      RC_ASSERT((event.at - landed).count() >= (stun * 70 / 100 - 12500us * (9 - rank)).count());
      RC_ASSERT((event.at - landed).count() <= (stun * 95 / 100 + kTick).count());
    }
  });
  EXPECT_GT(extensions, 50);
}

TEST(Properties, EveryFinisherGetsOneVerdict) {
  check_over_random_play(100, [](const RandomPlay& play) {
    Events events;
    play_whole(play, events).apply(Conclude{}, events);
    std::map<FighterId, int> open;
    for (const Event& event : events) {
      if (const auto* began = event.as<AttemptBegan>()) RC_ASSERT(open[began->attempt.by]++ == 0);
      if (const auto* done = event.as<AttemptSettled>()) RC_ASSERT(open[done->attempt.by]-- == 1);
    }
    for (const auto& entry : open) RC_ASSERT(entry.second == 0);
  });
}

TEST(Properties, HealthStaminaAndPositionsStayInRange) {
  check_over_random_play(100, [](const RandomPlay& play) {
    Events events;
    play_sliced(play, 100ms, events, [](const Fight& fight) {
      for (const Fighter& each : fight.fighters) {
        const Vec2 place = fight.position(each);
        const bool in_range = each.hp >= 0 && each.hp <= fight.max_hp(each) && each.stamina >= 0 &&
                              each.stamina <= fight.max_stamina(each) &&
                              each.alive() == (each.hp > 0) &&
                              std::abs(place.x) < fight.half_size().x + 0.01 &&
                              std::abs(place.y) < fight.half_size().y + 0.01;
        if (!in_range) RC_FAIL(name_of(each) + " is out of range");
      }
    });
  });
}

// Follows who is held, from the events alone.
struct Hold {
  Instant stunned_until;
  Instant down_until;
  Instant locked_since;
  Instant stunned_at;

  void stun(Instant at, Duration lasts, bool extension) {
    if (at > stunned_until || extension) locked_since = at;
    stunned_at = at;
    stunned_until = at + lasts;
  }
};

template <class Check>
void follow_holds(const Events& events, Check check) {
  std::map<FighterId, Hold> holds;
  for (const Event& event : events) {
    const auto* hit = event.as<Hit>();
    if (hit && hit->stun > 0s)
      holds[hit->target].stun(event.at, hit->stun, is_extension(hit->technique));
    const auto* settled = event.as<AttemptSettled>();
    if (settled && settled->attempt.verdict == Verdict::extended) {
      holds[settled->attempt.target].locked_since = event.at;
    }
    if (const auto* changed = event.as<ConditionChanged>()) {
      Hold& hold = holds[changed->who];
      if (changed->condition == Condition::recoil) hold.stun(event.at, changed->lasts, false);
      if (changed->condition == Condition::freed) hold = {event.at, event.at, event.at};
      if (changed->condition == Condition::knocked_down)
        hold = {event.at, event.at + changed->lasts, event.at};
    }
    check(event, holds);
  }
}

TEST(Properties, NobodyActsWhileStunnedOrDown) {
  check_over_random_play(200, [](const RandomPlay& play) {
    Events events;
    play_whole(play, events);
    follow_holds(events, [](const Event& event, std::map<FighterId, Hold>& holds) {
      const auto is_free = [&](FighterId id) {
        return event.at >= holds[id].stunned_until && event.at >= holds[id].down_until;
      };
      if (const auto* move = event.as<MoveBegan>()) RC_ASSERT(is_free(move->by));
      if (const auto* shot = event.as<Shot>()) RC_ASSERT(is_free(shot->by));
      const auto* hit = event.as<Hit>();
      // A blow at an area reaches all who stand in it, even if the first of them guards.
      const bool goes_on =
          hit != nullptr && hit->combo == 0 && holds[hit->by].stunned_at == event.at;
      if (hit && !hit->projectile && !goes_on) RC_ASSERT(is_free(hit->by));
      if (hit) RC_ASSERT(event.at >= holds[hit->target].down_until);
    });
  });
}

TEST(Properties, NobodyIsStunLockedWithoutAnExtension) {
  Duration longest{};
  check_over_random_play(100, [&](RandomPlay play) {
    // Everyone else beats on a player who cannot fall or die, which makes long locks common.
    play.setup.fighters.front() = default_player(*play.tuning);
    play.setup.fighters.front().will = 100;
    play.setup.fighters.front().hp = 100000;
    play.setup.bot.reset();
    for (TimedInput& timed : play.inputs) {
      auto& order = std::get<Order>(timed.input);
      if (order.by == kPlayer)
        order = {static_cast<FighterId>(play.setup.fighters.size() - 1), Press{}};
    }
    Events events;
    play_whole(play, events);
    follow_holds(events, [&](const Event&, std::map<FighterId, Hold>& holds) {
      longest = std::max(longest, holds[kPlayer].stunned_until - holds[kPlayer].locked_since);
    });
  });
  EXPECT_EQ(longest, 6s);
}

// All that the scene and the HUD draw of a fighter, by name.
void expect_same_look(const Fight& shown, const Fight& real, FighterId id) {
  const Fighter& a = shown[id];
  const Fighter& b = real[id];
  const auto same = [&](const char* what, auto look) {
    if (look(shown, a) == look(real, b)) return;
    RC_FAIL(fmt::format("{} of {} differs at {} s", what, name_of(b), to_seconds(real.now)));
  };
  using F = const Fight&;
  using W = const Fighter&;
  same("vitals", [](F, W w) { return std::tuple(w.hp, w.stamina, w.wounds, w.died); });
  same("place", [](F f, W w) { return f.position(w); });
  same("weapon", [](F f, W w) { return std::tuple(f.weapon_id(w), w.wants_swap); });
  same("stun", [](F, W w) { return std::tuple(w.stun.span.began, w.stun.span.ends); });
  same("fall", [](F, W w) { return w.down ? std::optional(w.down->ends) : std::nullopt; });
  same("stance", [](F, W w) { return w.stance ? std::optional(w.stance->skill) : std::nullopt; });
  same("meter", [](F f, W w) { return as_on_paper(f.meter(w)); });
  same("bleeding", [](F f, W w) { return w.alive() && !f.winner ? w.bleeding_turns : 0; });
  same("aim", [](F, W w) { return w.aim; });
  same("combo", [](F, W w) {
    return std::tuple(w.combo.hits, w.combo.chain, w.combo.finished, w.combo.target);
  });
  same("action", [](F, W w) {
    return std::tuple(w.action.phase, w.action.move, w.action.chain, w.action.ends);
  });
  same("target", [](F, W w) { return w.action.target; });
  same("attempt", [](F, W w) {
    const Attempt attempt = w.attempt.value_or(Attempt{});
    return std::tuple(attempt.began, attempt.window, attempt.verdict, attempt.hits);
  });
  same("armor", [](F, W w) { return std::tuple(w.effect.hits_shielded, w.effect.hasted_until); });
  same("quirk", [](F, W w) { return std::tuple(w.quirk.fired, w.quirk.warned, w.quirk.weakness); });
  for (const Move skill : kSkills) {
    same("skill", [skill](F f, W w) {
      return std::tuple(f.charge_share(w, skill), f.cooldown_left(w, skill));
    });
  }
}

std::vector<std::pair<Vec2, std::optional<FighterId>>> shots_in(const Fight& fight) {
  std::vector<std::pair<Vec2, std::optional<FighterId>>> shots;
  for (const Projectile& shot : fight.projectiles) shots.emplace_back(shot.from, shot.victim);
  return shots;
}

void expect_events_to_show_the_fight(const RandomPlay& play) {
  Session session(play.tuning, play.setup);
  Fight shown(play.tuning, play.setup.fighters, play.setup.seed);
  Events events;
  for (const TimedInput& timed : play.inputs) {
    session.advance_to(timed.at, events);
    events.push_back({timed.at, std::get<Order>(timed.input)});
    session.apply(timed.input, events);
    for (const Event& event : std::exchange(events, {})) reenact(shown, event);
    coast_to(shown, timed.at);

    const Fight& real = session.fight();
    RC_ASSERT(shown.fighters.size() == real.fighters.size());
    RC_ASSERT(shown.winner == real.winner);
    if (shots_in(shown) != shots_in(real)) RC_FAIL("the shots in the air differ");
    for (const Fighter& each : real.fighters) expect_same_look(shown, real, each.id);
  }
}

TEST(Properties, StoredEventsAndOrdersShowTheSameFightAtEveryMoment) {
  check_over_random_play(100, expect_events_to_show_the_fight);
  check_over_random_play(100, expect_events_to_show_the_fight, Content::designed);
}

TEST(Properties, EveryOpeningIsSettledOnceAndEveryAnchorGetsHit) {
  EnumArray<WindowAnchor, int> hits;
  check_over_random_play(
      60,
      [&](const RandomPlay& play) {
        Events events;
        play_whole(play, events).apply(Conclude{}, events);
        int open = 0;
        for (const Event& event : events) {
          open += event.as<WindowOpened>() != nullptr ? 1 : 0;
          const auto* settled = event.as<WindowSettled>();
          if (settled == nullptr) continue;
          RC_ASSERT(--open >= 0);
          const Attempt& attempt = settled->attempt;
          if (!is_success(attempt.verdict)) continue;
          RC_ASSERT(attempt.window->contains(*attempt.press));
          ++hits[*play.tuning->windows[attempt.id].anchor];
        }
        RC_ASSERT(open == 0);
      },
      Content::designed);
  EXPECT_THAT(hits.items, testing::Each(testing::Gt(0)));
}

TEST(Properties, ALeadInRebuildsASessionAndItsSavedState) {
  check_over_random_play(30, [](RandomPlay play) {
    play.inputs[40].input = Retune{shipped_with({{"weapons.sword.stun", 1.5}})};
    play.inputs[80].input = SaveState{};
    Events events;
    Session original = play_whole(play, events);
    original.apply(Retune{play.tuning}, events);
    Session rebuilt(original.lead_in());
    const auto future = [](Session& session) {
      Events later;
      session.advance_to(session.now() + 5s, later);
      session.apply(RestoreState{}, later);
      session.advance_to(session.now() + 5s, later);
      return digest_of(session, later);
    };
    RC_ASSERT(future(rebuilt) == future(original));
  });
}

}  // namespace
}  // namespace plusone::test
