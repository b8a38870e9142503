#include "view/sound/themes.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace plusone::view {
namespace {

// A bar is its chord's root, a colon and its notes. As in ABC notation, C to B rise from middle C,
// c to b are an octave higher, z is a rest, and a digit is a length in beats.
struct Tune {
  float beats_a_minute{};
  std::string_view verse;
  std::string_view refrain;
  // A boss has this in place of the verse.
  std::string_view boss_verse;
};

// The seven routes have the seven modes of the white keys. The title's figure, three steps and then
// a leap, comes back in a victory and at the volcano.
constexpr EnumArray<Theme, Tune> kTunes{{{
    // The title, from A minor to C major.
    {80, "A:ABce F:d2c2 C:EFGc G:B3z A:ABce F:f2e2 D:dcAc G:B2G2",
     "F:A2c2 C:e3c G:d2B2 A:c3A F:FGAc C:e2c2 G:d3B C:c3z", ""},
    // The camp, a waltz.
    {104, "C:E2G A:c2B F:A2F C:G3 D:F2A G:d2c E:B2A G:G2z",
     "C:E2G A:c2d F:c2A C:e3 D:d2A G:B2d C:c3 C:z3", ""},
    // Victory and defeat.
    {120, "F:FGAc G:GABd C:e4 C:c3z", "", ""},
    {76, "F:c2A2 D:F2D2 E:G2E2 A:C3z", "", ""},
    // The dojo, pentatonic and sparse.
    {68, "A:E2A2 A:c3A D:d2cG A:A3z F:c2d2 C:e3c G:d2G2 A:A3z",
     "F:z4 C:z2G2 D:A2d2 A:e2c2 F:A2c2 G:d2G2 A:A4 A:z4", ""},
    // The arena, in A minor.
    {92, "A:A2e2 G:d2B2 F:cBAc E:B3E A:A2e2 G:d2g2 F:f2ed E:e3z",
     "D:d2f2 A:e2c2 D:dcAd E:B3G F:A2c2 G:B2d2 E:e2B2 A:A3z",
     "A:E2A2 F:c3A D:F2A2 E:B4 A:c2e2 F:f2c2 G:dcBG E:E4"},
    // The meadow, in C major.
    {92, "C:EGc2 G:B2G2 F:AcAF C:G3z C:EGc2 A:e2c2 D:dcAF G:G3z",
     "F:A2c2 G:d2B2 E:G2B2 A:c3A F:FAcf C:e2c2 G:dcBd C:c3z",
     "C:C2G2 F:A2F2 C:EGcG G:D4 A:E2A2 F:c2A2 D:FEDF G:G4"},
    // The pines, in G Mixolydian.
    {88, "G:G2Bd F:c2A2 C:GEGc G:B3z G:G2Bd F:f2c2 D:dcAF G:G3z",
     "C:e2c2 G:d2B2 F:cAFA D:d3A C:Gce2 F:f2c2 D:dcAF G:G3z",
     "G:D2G2 F:F3A G:G2d2 F:c4 D:d2A2 F:cAFA D:D2F2 G:G4"},
    // The forest, in D Dorian.
    {84, "D:D2FA G:B2G2 D:AGFE D:D3z D:D2FA C:c2G2 G:BcdB A:A3z",
     "F:c2A2 C:G2E2 G:DGBd D:A3F F:A2c2 G:d2B2 A:cAGE D:D3z",
     "D:Ad3 C:e2c2 D:d2A2 G:B4 D:Ad3 F:f2c2 C:edcG A:A4"},
    // The pass, in F Lydian.
    {88, "F:F2c2 G:B2d2 F:c3A G:G3z F:F2c2 G:d2B2 E:e2B2 A:c3z",
     "D:d2f2 C:e2c2 G:dBGB A:A3c F:f2c2 G:d2B2 G:GABG F:F3z",
     "F:FAcf G:d3B F:c2A2 E:B4 F:FAcf G:g2d2 A:ecAc G:B4"},
    // The caves, in B Locrian.
    {80, "B:B2d2 C:c2G2 B:F2B2 E:G3z B:B2d2 F:f2c2 C:edcG B:B3z",
     "E:e2B2 F:c2A2 D:dAFA G:B3G E:E2G2 F:A2c2 C:e2c2 B:B3z",
     "B:B2F2 C:G2c2 B:Bdfd C:c4 B:d2B2 F:cAFA C:G2E2 B:F4"},
    // The tundra, in A minor.
    {80, "A:e3c F:A4 D:d3A E:B3z A:e3c F:f2c2 G:d2B2 A:A3z",
     "F:c2A2 C:G2e2 D:f2d2 A:e3c F:A2c2 D:d2F2 E:G2B2 A:A3z",
     "A:A2E2 F:F2A2 D:d2cA E:B4 A:c2e2 F:f3c D:dcAF E:E4"},
    // The volcano, in E Phrygian.
    {88, "E:E3G F:F4 E:GABG F:A2F2 E:E2B2 F:c2A2 D:AGFD E:E3z",
     "A:A2c2 G:d2B2 F:cAFA E:B3G A:ABce F:f2c2 D:d2F2 E:E3z",
     "E:E2B2 F:c3A E:B2e2 F:f4 E:eBGB F:c2A2 D:FGAF E:E4"},
}}};

std::optional<Pitch> pitch_written(char letter) {
  const std::size_t place = std::string_view("CDEFGABcdefgab").find(letter);
  if (place == std::string_view::npos) return std::nullopt;
  return static_cast<Pitch>(place);
}

void add_bar(std::vector<ScoreBeat>& beats, std::string_view bar) {
  ScoreBeat beat{.chord = pitch_written(bar.front()).value()};
  for (const char sign : bar.substr(2)) {
    const bool is_length = sign >= '2' && sign <= '9';
    if (!is_length) beat.melody = pitch_written(sign);
    for (int left = is_length ? sign - '1' : 1; left > 0; --left) {
      beats.push_back(beat);
      ++beat.in_bar;
    }
  }
}

std::vector<ScoreBeat> beats_of(std::string_view verse, std::string_view refrain) {
  std::vector<ScoreBeat> beats;
  for (std::string_view bars : {verse, refrain}) {
    while (!bars.empty()) {
      const std::string_view bar = bars.substr(0, bars.find(' '));
      add_bar(beats, bar);
      bars.remove_prefix(std::min(bars.size(), bar.size() + 1));
    }
  }
  return beats;
}

}  // namespace

float hertz_of(Pitch pitch) {
  constexpr std::array<float, kOctave> kSemitonesFromA{-9, -7, -5, -4, -2, 0, 2};
  const Pitch key = (pitch % kOctave + kOctave) % kOctave;
  const int octave = (pitch - key) / kOctave;
  const float semitones = kSemitonesFromA[static_cast<std::size_t>(key)];
  return 440 * std::exp2(static_cast<float>(octave) + semitones / 12);
}

Score score_of(Theme theme) {
  const Tune& tune = kTunes[theme];
  return {
      .beats_a_minute = tune.beats_a_minute,
      .beats = beats_of(tune.verse, tune.refrain),
      .boss_beats = beats_of(tune.boss_verse.empty() ? tune.verse : tune.boss_verse, tune.refrain),
      .ends = tune.refrain.empty()};
}

}  // namespace plusone::view
