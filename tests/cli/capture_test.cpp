// The real program films itself, with no display.
#include <gmock/gmock.h>
#include <stb_image.h>

#include <fstream>

#include "desktop/child.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::cli {
namespace {

TEST(Capture, IsTheSameFilmEachTimeWithAFrameForEvery40Milliseconds) {
  const test::ScratchDir dir;
  const auto film = [&dir](const std::string& name) {
    test::Child game(
        {test::program(), "play", "--demo", "--data-dir", dir.path(), "--size", "960x540",
         "--capture", dir / name, "--capture-from", "1", "--capture-length", "0.12"},
        {"DISPLAY", "SDL_VIDEODRIVER=offscreen"}, dir / "game.log");
    EXPECT_EQ(game.wait(), 0) << game.output();
    std::ifstream stream(dir / name, std::ios::binary);
    return std::vector<stbi_uc>(std::istreambuf_iterator<char>(stream), {});
  };
  const std::vector<stbi_uc> file = film("one.gif");
  EXPECT_TRUE(file == film("two.GIF"));

  std::array<int, 3> shape{};
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_gif_from_memory(file.data(), static_cast<int>(file.size()), nullptr, shape.data(),
                                &shape[1], &shape[2], &channels, 4),
      stbi_image_free);
  ASSERT_THAT(shape, testing::ElementsAre(960, 540, 3));
  constexpr std::size_t kFrameBytes = std::size_t{960} * 540 * 4;
  EXPECT_FALSE(std::equal(pixels.get(), pixels.get() + kFrameBytes, pixels.get() + kFrameBytes));
}

TEST(Capture, BadFlagsAreNamed) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"play", "--capture", "save.json"}, "does not end in .gif"},
      {{"play", "--capture", "a.gif", "--capture-length", "0"}, "--capture-length: 0"},
      {{"play", "--capture", "a.gif", "--capture-length", "nan"}, "--capture-length: nan"},
      {{"play", "--capture", "a.gif", "--capture-from", "-1"}, "--capture-from: -1"},
      {{"play", "--capture", "a.gif", "--quit-after", "1"}, "--quit-after"},
      {{"play", "--capture-from", "1"}, "requires --capture"}};
  for (const auto& [words, message] : cases) {
    const test::Finished game = test::run_plusone(words);
    EXPECT_EQ(game.status, 2) << message;
    EXPECT_THAT(game.err, testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace plusone::cli
