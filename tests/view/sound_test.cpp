#include <gmock/gmock.h>

#include "support/standard_skills.hpp"
#include "view/sound/sound_board.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using platform::Mixer;
using platform::Voice;
using platform::VoiceId;
using std::chrono::milliseconds;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<float> left_channel(Mixer& mixer, std::size_t pairs) {
  std::vector<float> stereo(2 * pairs);
  mixer.mix(stereo);
  std::vector<float> left;
  for (std::size_t i = 0; i < pairs; ++i) left.push_back(stereo[2 * i]);
  return left;
}

// The root-mean-square frequency, in radians a sample.
double brightness(Sfx sound) {
  const std::vector<float> samples = synthesise(sound);
  double energy = 0;
  double change = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    energy += std::pow(samples[i], 2);
    change += std::pow(samples[i] - samples[i - 1], 2);
  }
  return std::sqrt(change / energy);
}

constexpr std::array kClick{0.5F, 0.25F};

TEST(Mixer, StartsASoundAtItsSampleAcrossBuffers) {
  Mixer mixer;
  mixer.play({kClick}, 5);
  EXPECT_THAT(left_channel(mixer, 3), ElementsAre(0, 0, 0));
  EXPECT_THAT(left_channel(mixer, 3), ElementsAre(0, 0, 0.5F));
  EXPECT_THAT(left_channel(mixer, 3), ElementsAre(0.25F, 0, 0));
}

TEST(Mixer, PlaysALateSoundWholeAndCancelsOnlyWhatHasNotBegun) {
  Mixer mixer;
  left_channel(mixer, 10);
  const VoiceId late = mixer.play({kClick}, 2);
  const VoiceId waiting = mixer.play({kClick}, 12);
  EXPECT_THAT(left_channel(mixer, 1), ElementsAre(0.5F));
  EXPECT_FALSE(mixer.cancel(late));
  EXPECT_TRUE(mixer.cancel(waiting));
  EXPECT_THAT(left_channel(mixer, 3), ElementsAre(0.25F, 0, 0));
}

TEST(Mixer, NeverClipsAndKeepsAScheduledSoundThroughADin) {
  Mixer mixer;
  mixer.play({kClick}, 4803);
  for (int i = 0; i < 200; ++i) mixer.play({kClick}, 0);
  EXPECT_THAT(left_channel(mixer, 3), ElementsAre(testing::FloatEq(Mixer::kCeiling),
                                                  testing::FloatEq(Mixer::kCeiling / 2), 0));
  left_channel(mixer, 4800);
  EXPECT_THAT(left_channel(mixer, 2), ElementsAre(0.5F, 0.25F));
}

TEST(SampleClock, IsNotMovedByLateRequestsButFollowsADropout) {
  platform::SampleClock clock;
  const platform::SampleClock::Instant start{std::chrono::hours(1)};
  for (int i = 0; i < 100; ++i) clock.note_request(start + milliseconds(10 * i + i % 4), 480L * i);
  EXPECT_NEAR(static_cast<double>(clock.position_at(start + milliseconds(2000))), 96000, 2);
  clock.note_request(start + milliseconds(1500), 48000);
  EXPECT_EQ(clock.position_at(start + milliseconds(2000)), 72000);
}

TEST(Sounds, AreAudibleInRangeAndEndInSilence) {
  for (const Sfx sound : every<Sfx>()) {
    const std::vector<float> samples = synthesise(sound);
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    EXPECT_THAT(peak, testing::AllOf(testing::Gt(0.08F), testing::Le(1.0F))) << name_of(sound);
    EXPECT_NEAR(samples.back(), 0, 1e-4) << name_of(sound);
  }
}

TEST(Sounds, GrowBrighterFromASkillToAPerfectExtension) {
  EXPECT_GT(brightness(Sfx::extension), 1.5 * brightness(Sfx::skill));
  EXPECT_GT(brightness(Sfx::perfect), 1.2 * brightness(Sfx::extension));
  EXPECT_LT(brightness(Sfx::miss), 0.5 * brightness(Sfx::extension));
}

// Notes the delays of one sound, less those that were withdrawn.
class NotingSpeaker : public platform::Speaker {
 public:
  NotingSpeaker(Sfx sound, std::map<VoiceId, Duration>& heard)
      : wanted_(synthesise(sound)), heard_(heard) {}

  VoiceId play(const Voice& voice, Duration delay) override {
    const VoiceId id{++count_};
    if (std::ranges::equal(voice.samples, wanted_)) heard_[id] = delay;
    return id;
  }
  bool cancel(VoiceId id) override { return heard_.erase(id) > 0; }

 private:
  std::vector<float> wanted_;
  std::map<VoiceId, Duration>& heard_;
  std::uint64_t count_ = 0;
};

struct Listening {
  explicit Listening(Sfx sound) : board(std::make_unique<NotingSpeaker>(sound, heard)) {
    staging.listener = [this](const Event& event) { board.observe(event, staging.fight(), 1); };
    finisher = staging.land_finisher().began;
  }

  void run_to(Duration time, double speed = 1) {
    staging.advance_to(finisher + time);
    board.schedule(staging.fight(), speed, 1);
  }

  std::map<VoiceId, Duration> heard;
  SoundBoard board;
  Staging staging;
  Instant finisher;
};

auto once_after(Duration delay) {
  return ElementsAre(testing::Pair(testing::_, delay));
}

TEST(WindowSound, IsScheduledOnceForTheOpeningAndFollowsPauseAndSpeed) {
  Listening listening(Sfx::window);
  listening.run_to(milliseconds(10));
  listening.run_to(milliseconds(26));
  EXPECT_THAT(listening.heard, once_after(milliseconds(690)));
  listening.run_to(milliseconds(100), 0);
  EXPECT_THAT(listening.heard, IsEmpty());
  listening.run_to(milliseconds(100), 0.5);
  EXPECT_THAT(listening.heard, once_after(milliseconds(1200)));
}

TEST(WindowSound, IsMovedByTheLagInRealTimeAndNeverLost) {
  const auto heard_with = [](int cue_delay, double speed) {
    Listening listening(Sfx::window);
    listening.board.set_cue_delay(milliseconds(cue_delay));
    listening.run_to(milliseconds(400), speed);
    listening.run_to(milliseconds(500), speed);
    return listening.heard;
  };
  EXPECT_THAT(heard_with(60, 1), once_after(milliseconds(360)));
  EXPECT_THAT(heard_with(-100, 0.5), once_after(milliseconds(500)));
  EXPECT_THAT(heard_with(-450, 1), once_after({}));
}

TEST(WindowSound, IsWithdrawnByAnEarlyPress) {
  Listening listening(Sfx::window);
  listening.run_to(milliseconds(300));
  listening.staging.press(kSmash);
  EXPECT_THAT(listening.heard, IsEmpty());
}

TEST(VerdictSounds, FollowThePress) {
  for (const auto& [press, sound] :
       {std::pair{600, Sfx::miss}, {750, Sfx::extension}, {825, Sfx::perfect}}) {
    Listening listening(sound);
    listening.run_to(milliseconds(press));
    listening.staging.press(kSmash);
    EXPECT_THAT(listening.heard, once_after({})) << press;
  }
}

}  // namespace
}  // namespace plusone::view
