#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "support/studies.hpp"
#include "view/hearing.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

class MusicOfModes : public testing::Test {
 protected:
  MusicOfModes() {
    auto owned = std::make_unique<test::MixingSpeaker>();
    speaker = owned.get();
    rig.game.display.scene().play_through(std::move(owned));
  }

  void go_to(const ModeFactory& mode) {
    rig.director.go_to(mode);
    rig.frames();
  }

  // Once a change has had time to take effect.
  double loudness() {
    test::Samples heard;
    for (int frame = 0; frame < 8; ++frame) {
      rig.frames();
      speaker->listen(250ms, heard);
    }
    return test::rms_of(std::span(heard).last(test::samples_in(1s)));
  }

  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
  test::MixingSpeaker* speaker = nullptr;
};

constexpr double kAudibleMusic = 0.005;

TEST_F(MusicOfModes, IsSilentWhileThePlayerIsMeasured) {
  EXPECT_GT(loudness(), kAudibleMusic);
  go_to(mode_named("calibrate"));
  EXPECT_EQ(loudness(), 0);
  go_to(mode_named("drills"));
  EXPECT_GT(loudness(), kAudibleMusic);
  rig.tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_EQ(loudness(), 0);
  go_to(mode_named("camp"));
  EXPECT_GT(loudness(), kAudibleMusic);
  go_to(mode_for(ToStudy{.study = test::study_of(test::study_text()), .tester_number = 0}));
  EXPECT_EQ(loudness(), 0);
}

TEST_F(MusicOfModes, GoesOnInTheMenuAndObeysBothVolumes) {
  rig.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_GT(loudness(), kAudibleMusic);
  rig.game.settings.change([](io::Settings& to) { to.music_volume = 0; });
  EXPECT_EQ(loudness(), 0);
  rig.game.settings.change([](io::Settings& to) { to.music_volume = 1; });
  EXPECT_GT(loudness(), kAudibleMusic);
  rig.game.settings.change([](io::Settings& to) { to.volume = 0; });
  EXPECT_EQ(loudness(), 0);
}

}  // namespace
}  // namespace plusone::client
