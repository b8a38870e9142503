// SDL's "disk" driver plays into a file, and loses its device when that cannot be written.
#include <gtest/gtest.h>

#include <SDL.h>
#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "desktop/child.hpp"
#include "platform/audio.hpp"
#include "support/paths.hpp"

namespace plusone::platform {
namespace {

class AudioHotPlug : public ::testing::Test {
 protected:
  AudioHotPlug() {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", output.c_str(), 1);
  }
  ~AudioHotPlug() override {
    unsetenv("SDL_AUDIODRIVER");
    unsetenv("SDL_DISKAUDIOFILE");
  }

  void plug_in() const { std::filesystem::create_directory(output.parent_path()); }
  void next_try(AudioDevice& device) {
    now = std::max(now, std::chrono::steady_clock::now()) + AudioDevice::kRetryInterval;
    device.update(now);
  }
  bool is_heard(AudioDevice& device) const {
    device.play({.samples = tone}, {});
    return test::eventually([this] {
      std::ifstream played(output, std::ios::binary);
      return std::any_of(std::istreambuf_iterator<char>(played), {},
                         [](char byte) { return byte != 0; });
    });
  }

  const std::vector<float> tone = std::vector(4800, 0.5F);
  test::ScratchDir dir;
  std::filesystem::path output = dir / "socket" / "sound.raw";
  std::chrono::steady_clock::time_point now;
};

TEST_F(AudioHotPlug, ADeviceThatComesAfterTheStartIsHeard) {
  AudioDevice device;
  next_try(device);
  EXPECT_FALSE(device.audible());
  plug_in();
  device.update(now);
  EXPECT_FALSE(device.audible()) << "it should not try in every frame";
  next_try(device);
  EXPECT_TRUE(is_heard(device));
}

TEST_F(AudioHotPlug, ADriverThatCouldNotStartIsTriedAgain) {
  plug_in();
  setenv("SDL_AUDIODRIVER", "none yet", 1);
  AudioDevice device;
  EXPECT_FALSE(device.audible());
  setenv("SDL_AUDIODRIVER", "disk", 1);
  next_try(device);
  EXPECT_TRUE(is_heard(device));
}

TEST_F(AudioHotPlug, SoundReturnsAfterUnplugging) {
  plug_in();
  std::filesystem::create_symlink("/dev/full", output);
  AudioDevice device;
  ASSERT_TRUE(test::eventually([&] {
    SDL_PumpEvents();
    return !device.audible();
  }));
  std::filesystem::remove(output);
  next_try(device);
  ASSERT_TRUE(device.audible());
  EXPECT_TRUE(is_heard(device));
}

}  // namespace
}  // namespace plusone::platform
