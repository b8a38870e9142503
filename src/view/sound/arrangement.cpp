#include "view/sound/arrangement.hpp"

#include <algorithm>
#include <string_view>

namespace plusone::view {
namespace {

struct Arrangement {
  float tempo{};
  // They take turns.
  std::array<Instrument, 2> leads{};
  Instrument chords{};
  // The levels of the parts. `doubling` is the melody an octave lower.
  float melody{};
  float doubling{};
  float chord{};
  float tenor{};
  float bass{};
  // A sign for each tick of a bar. The harp's digits count the chord's notes upwards, and the drum
  // has a deep stroke and a light one.
  std::string_view harp;
  std::string_view drum;
};

constexpr EnumArray<Intensity, Arrangement> kArrangements{{{
    {0.9F,
     {Instrument::flute, Instrument::reed},
     Instrument::strings,
     0.036F,
     0,
     0.011F,
     0,
     0.017F,
     "0.2.3.4.5.4.3.2.",
     "................"},
    {1.05F,
     {Instrument::horn, Instrument::reed},
     Instrument::strings,
     0.04F,
     0,
     0.014F,
     0,
     0.028F,
     "0.02.03.0.02.03.",
     "O.....o.O...o..."},
    {1.15F,
     {Instrument::horn, Instrument::horn},
     Instrument::strings,
     0.042F,
     0,
     0.014F,
     0.018F,
     0.032F,
     "0.00200.3.00200.",
     "O..o..O.O..o.oo."},
    {1.3F,
     {Instrument::horn, Instrument::reed},
     Instrument::tremolo,
     0.04F,
     0.024F,
     0.015F,
     0.016F,
     0.032F,
     "0020302000203040",
     "O.oO.oO.O.oO.ooo"},
}}};

// The lowest pitches of the parts. Each keeps within an octave, so chords move by small steps.
constexpr Pitch kLowestBass = -13;
constexpr Pitch kLowestTenor = -7;
constexpr Pitch kLowestChord = -3;
constexpr Pitch kLowestHarp = -5;
constexpr Pitch kLowestUnease = 1;
constexpr Pitch kThird = 2;
constexpr Pitch kFifth = 4;

Pitch in_octave_from(Pitch lowest, Pitch pitch) {
  return lowest + ((pitch - lowest) % kOctave + kOctave) % kOctave;
}

std::optional<Note> note_for(Instrument instrument, std::optional<Pitch> pitch, float level) {
  if (!pitch || level <= 0) return std::nullopt;
  return Note{instrument, *pitch, level};
}

// Two parts on one pitch could cancel each other, so the earlier part has it alone.
Harmony without_unisons(Harmony harmony) {
  for (auto later = harmony.begin(); later != harmony.end(); ++later) {
    const auto has_its_pitch = [&later](const std::optional<Note>& note) {
      return note && *later && note->pitch == (*later)->pitch;
    };
    if (std::any_of(harmony.begin(), later, has_its_pitch)) later->reset();
  }
  return harmony;
}

}  // namespace

Harmony harmony_of(const ScoreBeat& beat, const Mood& mood, int pass) {
  const Arrangement& parts = kArrangements[mood.intensity];
  const auto chord_note = [&](Pitch interval) {
    return note_for(parts.chords, in_octave_from(kLowestChord, beat.chord + interval), parts.chord);
  };
  const Pitch tenor =
      in_octave_from(kLowestTenor, beat.chord + (beat.in_bar < 2 ? kFifth : kThird));
  const auto below = beat.melody ? std::optional(*beat.melody - kOctave) : std::nullopt;
  // At low health the tune sinks by an octave, under a trembling note that rubs against the chord.
  // A heartbeat would be a pulse.
  const Pitch unease = in_octave_from(kLowestUnease, beat.chord + 1);
  return without_unisons(
      {note_for(parts.leads[static_cast<std::size_t>(pass % 2)],
                mood.low_health ? below : beat.melody, parts.melody),
       note_for(Instrument::horn, below, mood.low_health ? 0 : parts.doubling),
       note_for(Instrument::tremolo, unease, mood.low_health ? 0.02F : 0), chord_note(0),
       chord_note(kThird), chord_note(kFifth), note_for(Instrument::horn, tenor, parts.tenor),
       note_for(Instrument::bass, in_octave_from(kLowestBass, beat.chord), parts.bass)});
}

std::array<std::optional<Note>, 2> strokes_of(const ScoreBeat& beat, int tick,
                                              Intensity intensity) {
  const Arrangement& parts = kArrangements[intensity];
  const int in_bar = beat.in_bar * kTicksABeat + tick;
  const char harp = parts.harp[static_cast<std::size_t>(in_bar)];
  const char drum = parts.drum[static_cast<std::size_t>(in_bar)];
  const int nth = harp - '0';
  const Pitch plucked =
      in_octave_from(kLowestHarp, beat.chord) + nth / 3 * kOctave + nth % 3 * kThird;
  const float accent = tick == 0 ? 0.034F : 0.026F;
  return {note_for(Instrument::harp, plucked, harp == '.' ? 0 : accent),
          drum == 'O' ? note_for(Instrument::drum, in_octave_from(kLowestBass, beat.chord), 0.085F)
                      : note_for(Instrument::drum, in_octave_from(kLowestTenor, beat.chord),
                                 drum == 'o' ? 0.04F : 0)};
}

float tempo_of(Intensity intensity) {
  return kArrangements[intensity].tempo;
}

}  // namespace plusone::view
