// All of it is measured on samples from the game's mixer, at full volume. The lines that these
// tests print are the figures of docs/sound.md.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "support/journeys.hpp"
#include "view/hearing.hpp"
#include "view/sound/sound_board.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using namespace std::chrono_literals;
using test::decibels;
using test::peak_of;
using test::rms_of;
using test::Samples;
using test::samples_in;

constexpr Duration kMusicFrame = 20ms;
// By onsets_of, in decibels: a drum is above it, and a note that swells is below.
constexpr double kSharpOnset = -37;

struct Concert {
  Concert() { speaker.set_stream(player); }

  Samples play(const MusicDirection& direction, Duration time) {
    Samples part;
    for (Duration played{}; played < time; played += kMusicFrame) {
      player.direct(direction);
      speaker.listen(kMusicFrame, part);
    }
    heard.insert(heard.end(), part.begin(), part.end());
    return part;
  }

  MusicPlayer player;
  test::MixingSpeaker speaker;
  Samples heard;
};

double largest(const std::vector<double>& values) {
  return *std::ranges::max_element(values);
}

std::span<const float> last(Duration time, const Samples& samples) {
  return std::span(samples).last(samples_in(time));
}

void expect_unclipped(const Samples& samples) {
  EXPECT_LT(peak_of(samples), platform::Mixer::kCeiling + 1e-4);
  // The crest of an unharmed wave of 70 Hz is as long.
  EXPECT_LE(test::longest_flat_top(samples), 10);
}

// Every theme at its fullest, and then each thinner arrangement.
const std::vector<std::pair<Mood, Samples>>& repertoire() {
  static const auto pieces = [] {
    std::vector<Mood> moods{{Theme::title}, {Theme::camp}, {Theme::dojo}};
    for (const Theme theme : every<Theme>()) {
      if (theme >= Theme::arena) moods.push_back({theme, Intensity::later_phase});
    }
    for (const Intensity intensity : every<Intensity>()) {
      moods.push_back({Theme::arena, intensity, true});
      moods.push_back({Theme::pine_vale, intensity});
    }
    std::vector<std::pair<Mood, Samples>> played;
    played.reserve(moods.size());
    for (const Mood& mood : moods) played.emplace_back(mood, Concert().play({mood, 1}, 20s));
    return played;
  }();
  return pieces;
}

TEST(Themes, HaveWholeBarsAndMelodiesThatFitTheirChords) {
  for (const Theme theme : every<Theme>()) {
    const Score score = score_of(theme);
    const std::size_t metre = theme == Theme::camp ? 3 : 4;
    for (const auto& beats : {score.beats, score.boss_beats}) {
      ASSERT_EQ(beats.size(), metre * (score.ends ? 4 : 16)) << name_of(theme);
      std::size_t passing = 0;
      for (std::size_t i = 0; i < beats.size(); ++i) {
        EXPECT_EQ(beats[i].in_bar, i % metre) << name_of(theme) << " beat " << i;
        const Pitch above = beats[i].melody.value_or(beats[i].chord) + kOctave - beats[i].chord;
        passing += std::set{0, 2, 4}.contains(above % kOctave) ? 0U : 1U;
      }
      EXPECT_LE(passing, beats.size() / 4) << name_of(theme);
    }
  }
  EXPECT_FLOAT_EQ(hertz_of(5 + 2 * kOctave), 1760) << "the window's cue is the scale's A";
  EXPECT_NEAR(hertz_of(-kOctave), 130.81, 0.01);
}

TEST(Music, IsLoudEnoughToHearAndLeavesHeadroom) {
  for (const auto& [mood, samples] : repertoire()) {
    const double loudness = decibels(rms_of(samples));
    const double peak = decibels(peak_of(samples));
    fmt::print("{} {}{}: {:.1f} dB RMS, peak {:.1f}\n", name_of(mood.theme),
               name_of(mood.intensity), mood.low_health ? " low" : "", loudness, peak);
    EXPECT_THAT(loudness, testing::AllOf(testing::Gt(-33), testing::Lt(-23)));
    EXPECT_LT(peak, -10);
  }
}

TEST(Music, GrowsWithTheFight) {
  double before = 0;
  for (const Intensity intensity : every<Intensity>()) {
    const MusicDirection direction{{Theme::arena, intensity}, 1, 1, true};
    const double loudness = rms_of(Concert().play(direction, 30s));
    EXPECT_GT(loudness, before) << name_of(intensity);
    before = loudness;
  }
}

// An effect's loudest slice against the loudest slice of any music. A cue is measured in its
// strongest band from the window's A upwards, and another effect where it stands out most among the
// bands that carry it.
double margin_of(Sfx sound, const std::vector<double>& music_by_band) {
  test::MixingSpeaker speaker;
  const Samples effect = synthesise(sound);
  Samples heard;
  speaker.play({effect}, {});
  speaker.listen(1s, heard);
  std::vector<double> levels;
  levels.reserve(music_by_band.size());
  for (int band = 0; band < std::ssize(music_by_band); ++band) {
    levels.push_back(decibels(largest(test::band_levels(heard, test::band_centre(band)))));
  }
  if (is_cue(sound)) {
    constexpr int kBandOfTheWindow = 15;
    const auto strongest = std::max_element(levels.begin() + kBandOfTheWindow, levels.end());
    return *strongest - music_by_band[static_cast<std::size_t>(strongest - levels.begin())];
  }
  double margin = -100;
  for (std::size_t band = 0; band < levels.size(); ++band) {
    if (levels[band] > largest(levels) - 15)
      margin = std::max(margin, levels[band] - music_by_band[band]);
  }
  return margin;
}

// Up to the octave above the cue. Higher effects are further from the music still.
std::vector<double> loudest_music_by_band() {
  std::vector<double> loudest(19, -200);
  for (const auto& [mood, samples] : repertoire()) {
    for (std::size_t band = 0; band < loudest.size(); ++band) {
      const double hertz = test::band_centre(static_cast<int>(band));
      const double level = largest(test::band_levels(samples, hertz, hertz < 1000 ? 12 : 4));
      loudest[band] = std::max(loudest[band], decibels(level));
    }
  }
  return loudest;
}

TEST(Music, MasksNoEffectAndStaysFarBelowTheCues) {
  const std::vector<double> music = loudest_music_by_band();
  for (const Sfx sound : every<Sfx>()) {
    const double margin = margin_of(sound, music);
    fmt::print("{}: {:.0f} dB over the music\n", name_of(sound), margin);
    EXPECT_GT(margin, is_cue(sound) ? 25 : 3) << name_of(sound);
  }
}

TEST(Music, DoesNotClipUnderTheLoudestEffectsAtOnce) {
  std::vector<Samples> effects;
  for (const Sfx sound : every<Sfx>()) effects.push_back(synthesise(sound));
  std::ranges::sort(effects, std::greater{}, [](const Samples& one) { return peak_of(one); });
  Concert concert;
  for (int pile = 0; pile < 40; ++pile) {
    // As the sound board plays them: the player's own in full, and the rest more softly.
    for (std::size_t i = 0; i < 4; ++i) concert.speaker.play({effects[i], i == 0 ? 1 : 0.6F}, {});
    concert.play({{Theme::volcano_core, Intensity::later_phase}, 1}, 740ms);
  }
  expect_unclipped(concert.heard);
}

TEST(Music, NeitherClicksNorThumpsAtLoopsAndChanges) {
  for (const bool engaged : {false, true}) {
    Concert concert;
    concert.play({{Theme::camp}, 1, 1, engaged}, 35s);
    for (const Theme theme : every<Theme>()) {
      for (const Intensity intensity : every<Intensity>()) {
        const bool low_health = intensity == Intensity::boss;
        concert.play({{theme, intensity, low_health}, 1, 1, engaged}, 1300ms);
      }
      concert.play({{theme}, theme < Theme::arena ? 0 : 0.6F, 0.7F, engaged}, 500ms);
    }
    concert.speaker.listen(2s, concert.heard);
    const double step = decibels(test::largest_step(concert.heard));
    const double onset = decibels(largest(test::onsets_of(concert.heard)));
    fmt::print("engaged {}: largest step {:.0f} dB, sharpest onset {:.1f} dB\n", engaged, step,
               onset);
    EXPECT_LT(step, -80);
    EXPECT_EQ(onset < kSharpOnset, engaged);
  }
}

TEST(Music, IsSilentAtVolumeZeroAndWhenNoFrameDirectsIt) {
  Concert concert;
  EXPECT_EQ(peak_of(concert.play({{Theme::title}, 0}, 2s)), 0);
  EXPECT_GT(peak_of(concert.play({{Theme::title}, 1}, 2s)), 0.02);
  EXPECT_EQ(peak_of(last(200ms, concert.play({{Theme::title}, 0}, 500ms))), 0);
  EXPECT_GT(peak_of(concert.play({{Theme::title}, 1}, 2s)), 0.02);
  concert.speaker.listen(1500ms, concert.heard);
  EXPECT_EQ(peak_of(last(200ms, concert.heard)), 0);
}

double level_of(Pitch pitch, std::span<const float> samples) {
  return largest(test::band_levels(samples, hertz_of(pitch)));
}

TEST(Music, KeepsItsNoteThroughAHoldAndThenGoesOn) {
  // The arena's tune leaps from A to e after two beats.
  constexpr Pitch kSecondNote = 9;
  const MusicDirection free{{Theme::arena}, 1, 1, true};
  MusicDirection held = free;
  held.hold = 100ms;
  Concert concert;
  concert.play(free, 1s);
  const double during = level_of(kSecondNote, concert.play(held, 5s));
  EXPECT_GT(level_of(kSecondNote, concert.play(free, 600ms)), 3 * during);
}

TEST(Music, GoesOnToTheTitleAfterAVictory) {
  const Samples heard = Concert().play({{Theme::victory, Intensity::foes}, 1}, 30s);
  const double title = rms_of(Concert().play({{Theme::title}, 1}, 20s));
  EXPECT_NEAR(decibels(rms_of(last(20s, heard))), decibels(title), 0.7);
  EXPECT_GT(rms_of(std::span(heard).first(samples_in(7s))), 1.2 * title);
}

Setup boss_fight_of(const test::Trip& trip) {
  return test::boss_setup(*test::shipped_tuning(), trip, trip.fitting);
}

TEST(MusicDirection, FollowsTheFight) {
  Staging staging(boss_fight_of(test::shipped_trips()[1]));
  staging.advance_to(kStart + 3s);
  Fight fight = staging.fight();
  const auto mood = [&](const MusicSetting& setting = {"pine_vale"}) {
    return music_for(fight, setting).mood;
  };
  Fighter& boss = fight.fighters.at(1);
  EXPECT_EQ(mood(), (Mood{Theme::pine_vale, Intensity::boss}));
  EXPECT_EQ(mood({"arena"}), mood());
  EXPECT_EQ(mood({.backdrop = "pine_vale", .speed = 0}), Mood{Theme::pine_vale});
  EXPECT_EQ(mood({.backdrop = "pine_vale", .is_played = false}), Mood{Theme::title});
  EXPECT_EQ(mood({.is_played = false, .in_camp = true}), Mood{Theme::camp});
  boss.phase = PatternId{};
  fight[kPlayer].hp = 1;
  EXPECT_EQ(mood(), (Mood{Theme::pine_vale, Intensity::later_phase, true}));
  boss.setup.unit = test::unit_named("knight");
  EXPECT_EQ(mood({"victory"}), (Mood{Theme::arena, Intensity::foes, true}));
  boss.died = fight.now;
  EXPECT_EQ(mood(), (Mood{Theme::pine_vale, Intensity::calm, true}));
  fight.winner = Side::player;
  EXPECT_EQ(mood().theme, Theme::victory);
  fight.winner = Side::enemy;
  EXPECT_EQ(mood().theme, Theme::defeat);
}

TEST(MusicDirection, HasAThemeForEveryShippedRoute) {
  const Staging staging;
  for (const RouteSpec& route : test::shipped_tuning()->routes.entries) {
    EXPECT_EQ(name_of(music_for(staging.fight(), {route.look}).mood.theme), route.look);
  }
}

// A bot's fight, heard as the game's frames would play it.
struct HeardFight {
  HeardFight(const Setup& setup, const MusicSetting& setting, float effects,
             bool makes_way = true) {
    auto owned = std::make_unique<test::MixingSpeaker>();
    test::MixingSpeaker& speaker = *owned;
    SoundBoard board(std::move(owned));
    Staging staging(setup);
    const Fight& fight = staging.fight();
    const auto heard_at = [&](Instant time) { return scaled(time - kStart, 1 / setting.speed); };
    staging.listener = [&](const Event& event) {
      board.observe(event, fight, effects);
      const Attempt* settled = attempt_settled_by(event);
      if (settled == nullptr || settled->by != kPlayer || !settled->window) return;
      const Instant opened = settled->began + settled->window->open;
      const Instant closed = std::min(settled->began + settled->window->close, event.at);
      if (opened <= closed) windows.push_back({heard_at(opened), heard_at(closed)});
    };
    for (; !fight.winner && length < 60s; length += kMusicFrame) {
      staging.advance_to(kStart + scaled(length, setting.speed));
      board.schedule(fight, setting.speed, effects);
      const MusicDirection direction = music_for(fight, setting);
      board.music().direct(makes_way ? direction : MusicDirection{direction.mood, 1});
      if (direction.hold > Duration{}) held += kMusicFrame;
      speaker.listen(kMusicFrame, samples);
    }
  }

  // From 300 ms before each window to its end, in decibels.
  std::vector<double> onsets_near_windows() const {
    const std::vector<double> onsets = test::onsets_of(samples);
    std::vector<double> sharpest;
    for (const Window& window : windows) {
      const auto slice = [&](Duration time) {
        return onsets.begin() +
               std::clamp<std::ptrdiff_t>(time / test::kSlice, 0, std::ssize(onsets));
      };
      sharpest.push_back(
          decibels(*std::max_element(slice(window.open - 300ms), slice(window.close))));
    }
    return sharpest;
  }

  Samples samples;
  std::vector<Window> windows;
  Duration length{};
  Duration held{};
};

TEST(MusicInABossFight, HasNoOnsetNearAWindow) {
  std::size_t windows = 0;
  for (const test::Trip& trip : test::shipped_trips()) {
    for (const double speed : {1.0, 0.5}) {
      const HeardFight heard(boss_fight_of(trip), {.backdrop = trip.route, .speed = speed}, 0);
      ASSERT_THAT(heard.windows, testing::Not(testing::IsEmpty())) << trip.route;
      const double sharpest = largest(heard.onsets_near_windows());
      fmt::print("{} at {}: {} windows in {:.0f} s, held {:.0f} s, sharpest onset {:.1f} dB\n",
                 trip.route, speed, heard.windows.size(), to_seconds(heard.length),
                 to_seconds(heard.held), sharpest);
      EXPECT_LT(sharpest, kSharpOnset) << trip.route;
      windows += heard.windows.size();
    }
  }
  EXPECT_GT(windows, 100U);
}

TEST(MusicInABossFight, WouldHaveOnsetsThereIfItDidNotMakeWay) {
  const test::Trip& trip = test::shipped_trips().back();
  const auto onsets = HeardFight(boss_fight_of(trip), {trip.route}, 0, false).onsets_near_windows();
  const auto sharp = std::ranges::count_if(onsets, [](double one) { return one > kSharpOnset; });
  fmt::print("{} of {} windows\n", sharp, onsets.size());
  EXPECT_GT(sharp, std::ssize(onsets) / 2);
}

TEST(MusicInABossFight, DoesNotDipForWindowsNorClipWithTheEffects) {
  for (const test::Trip& trip : test::shipped_trips()) {
    const HeardFight music(boss_fight_of(trip), {trip.route}, 0);
    Samples in_windows;
    for (const Window& window : music.windows) {
      const auto at = [&](Duration time) {
        return music.samples.begin() + static_cast<std::ptrdiff_t>(samples_in(time));
      };
      in_windows.insert(in_windows.end(), at(window.open), at(window.close));
    }
    const double level = decibels(rms_of(music.samples));
    const double dip = level - decibels(rms_of(in_windows));
    const Samples all = HeardFight(boss_fight_of(trip), {trip.route}, 1).samples;
    fmt::print("{}: music {:.1f} dB RMS, {:.1f} less in windows; with effects {:.1f}\n", trip.route,
               level, dip, decibels(rms_of(all)));
    EXPECT_NEAR(dip, 0, 2) << trip.route;
    expect_unclipped(all);
  }
}

}  // namespace
}  // namespace plusone::view
