#include "view/sound/music_player.hpp"

#include <algorithm>
#include <utility>

namespace plusone::view {
namespace {

// The harp and the drum come back at the first bar after this much peace.
constexpr Duration kStrikingResumes = std::chrono::milliseconds(1500);
constexpr Duration kLongestUndirected = std::chrono::seconds(1);
constexpr Duration kVolumeFade = std::chrono::milliseconds(250);

}  // namespace

MusicPlayer::MusicPlayer() : disengaged_for_(kStrikingResumes) {
  for (const Theme theme : every<Theme>()) scores_[theme] = score_of(theme);
}

void MusicPlayer::direct(const MusicDirection& direction) {
  const std::scoped_lock lock(mutex_);
  sent_ = direction;
}

void MusicPlayer::take_direction() {
  const std::scoped_lock lock(mutex_);
  if (!sent_) return;
  direction_ = *sent_;
  sent_.reset();
  undirected_for_ = {};
  hold_ = std::max(hold_, direction_.hold);
}

void MusicPlayer::add_to(std::span<float> stereo) {
  take_direction();
  for (std::size_t at = 0; at + 1 < stereo.size(); at += 2) {
    if (block_used_ == block_.size()) play_block();
    const vec2 pair = block_[block_used_++];
    stereo[at] += pair.x;
    stereo[at + 1] += pair.y;
  }
}

void MusicPlayer::play_block() {
  constexpr Duration kBlock = Orchestra::kBlockTime;
  block_used_ = 0;
  undirected_for_ += kBlock;
  disengaged_for_ = direction_.engaged ? Duration{} : disengaged_for_ + kBlock;
  hold_ = std::max(Duration{}, hold_ - kBlock);
  const float wanted = undirected_for_ > kLongestUndirected ? 0 : direction_.volume;
  if (wanted <= 0 && gain_ <= 0) {
    if (std::exchange(place_, std::nullopt)) orchestra_.stop();
    harmony_ = {};
    block_ = {};
    return;
  }
  keep_time();
  orchestra_.play(block_);
  constexpr auto kMostChange = static_cast<float>(to_seconds(kBlock) / to_seconds(kVolumeFade));
  const float from =
      std::exchange(gain_, std::clamp(wanted, gain_ - kMostChange, gain_ + kMostChange));
  const float slope = (gain_ - from) / Orchestra::kBlockPairs;
  for (std::size_t i = 0; i < block_.size(); ++i) block_[i] *= from + slope * static_cast<float>(i);
}

void MusicPlayer::keep_time() {
  if (direction_.engaged) striking_ = false;
  if (place_) {
    const float beats_a_minute = scores_[place_->mood.theme].beats_a_minute *
                                 tempo_of(place_->mood.intensity) * direction_.tempo;
    ticks_due_ += beats_a_minute * kTicksABeat *
                  std::chrono::duration<float, std::ratio<60>>(Orchestra::kBlockTime).count();
  } else {
    tick_ = 0;
    ticks_due_ = 1;
  }
  if (ticks_due_ < 1) return;
  if (tick_ == 0 && !begin_beat()) {
    ticks_due_ = 1;
    return;
  }
  --ticks_due_;
  const Place& place = place_.value();
  for (const auto& stroke : strokes_of(beats_at(place)[place.beat], tick_, place.mood.intensity)) {
    if (stroke && striking_) orchestra_.begin(*stroke);
  }
  tick_ = (tick_ + 1) % kTicksABeat;
}

// Returns false if the beat has to wait.
bool MusicPlayer::begin_beat() {
  const Place next = next_place();
  const ScoreBeat& beat = beats_at(next)[next.beat];
  const Harmony harmony = harmony_of(beat, next.mood, next.pass);
  if (hold_ > Duration{} && harmony != harmony_) return false;
  place_ = next;
  change_to(harmony);
  if (beat.in_bar == 0) striking_ = disengaged_for_ >= kStrikingResumes;
  return true;
}

MusicPlayer::Place MusicPlayer::next_place() const {
  const Mood& mood = direction_.mood;
  const bool has_boss = mood.intensity >= Intensity::boss;
  const bool goes_on = place_ && (place_->asked == mood.theme || place_->mood.theme == mood.theme);
  // A pause calms the boss's verse, and does not end it.
  if (!goes_on || (has_boss && !place_->boss_verse)) {
    return {.asked = mood.theme, .mood = mood, .boss_verse = has_boss};
  }
  Place next = *place_;
  next.asked = mood.theme;
  if (next.mood.theme == mood.theme) next.mood = mood;
  if (++next.beat < beats_at(next).size()) return next;
  if (scores_[next.mood.theme].ends) return {.asked = mood.theme, .mood = {Theme::title}};
  return {.asked = mood.theme, .mood = next.mood, .boss_verse = has_boss, .pass = next.pass + 1};
}

const std::vector<ScoreBeat>& MusicPlayer::beats_at(const Place& place) const {
  const Score& score = scores_[place.mood.theme];
  return place.boss_verse ? score.boss_beats : score.beats;
}

// A note that both have sounds on, whichever part has it.
void MusicPlayer::change_to(const Harmony& harmony) {
  for (const std::optional<Note>& note : harmony_) {
    if (note && std::ranges::count(harmony, note) == 0) orchestra_.release(*note);
  }
  for (const std::optional<Note>& note : harmony) {
    if (note && std::ranges::count(harmony_, note) == 0) orchestra_.begin(*note);
  }
  harmony_ = harmony;
}

}  // namespace plusone::view
