#include "gfx/gif_film.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

#include <cstring>

namespace plusone::gfx {
namespace {

constexpr platform::PixelSize kFilmSize{96, 64};
constexpr std::size_t kFilmPixels = std::size_t{96} * 64;

// A slope of dull colours, and a square of another at `left` in the top rows.
Screenshot frame_with_square(int left, Rgb square) {
  Screenshot frame{.size = kFilmSize};
  for (int row = 0; row < kFilmSize.height; ++row) {
    for (int x = 0; x < kFilmSize.width; ++x) {
      const Rgb ground{static_cast<std::uint8_t>(60 + x), static_cast<std::uint8_t>(40 + row), 30};
      const Rgb colour = x >= left && x < left + 12 && row >= 52 ? square : ground;
      frame.pixels.insert(frame.pixels.end(), colour.begin(), colour.end());
    }
  }
  return frame;
}

// Read by another decoder than the one that wrote it.
struct Decoded {
  std::vector<int> delays_ms;
  std::vector<std::vector<Rgb>> frames;
};

Decoded decoded(const std::string& file) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                static_cast<int>(file.size()), &delays, &width, &height, &count,
                                &channels, 3),
      stbi_image_free);
  const std::unique_ptr<int, decltype(&stbi_image_free)> owned(delays, stbi_image_free);
  Decoded result{{delays, delays + count}};
  for (std::size_t i = 0; i < result.delays_ms.size(); ++i) {
    std::memcpy(result.frames.emplace_back(kFilmPixels).data(), bytes.get() + i * kFilmPixels * 3,
                kFilmPixels * 3);
  }
  return result;
}

TEST(GifFilm, ShowsEachFrameUprightInItsColoursAndLeavesNoTrail) {
  const std::array frames{frame_with_square(0, {250, 250, 250}),
                          frame_with_square(30, {0, 90, 255}), frame_with_square(60, {0, 255, 0})};
  GifFilm film(kFilmSize, GifFilm::Hundredths(4));
  for (const Screenshot& frame : frames) film.add(frame);
  const Decoded seen = decoded(film.finish());

  ASSERT_THAT(seen.delays_ms, testing::ElementsAre(40, 40, 40));
  for (std::size_t i = 0; i < frames.size(); ++i) {
    int worst = 0;
    for (std::size_t pixel = 0; pixel < kFilmPixels; ++pixel) {
      const std::uint8_t* source = &frames[i].pixels[3 * ((63 - pixel / 96) * 96 + pixel % 96)];
      worst = std::max(worst, colour_gap(seen.frames[i][pixel], {source[0], source[1], source[2]}));
    }
    EXPECT_LT(worst, colour_gap({0, 0, 0}, {12, 12, 12})) << "frame " << i;
  }
}

TEST(TypicalColours, AreTheSamplesThemselvesWhenThereAreFew) {
  const Rgb red{255, 0, 0};
  const Rgb nearly{254, 0, 0};
  EXPECT_THAT(typical_colours({red, nearly, red, Rgb{}}, 9),
              testing::UnorderedElementsAre(red, nearly, Rgb{}));
  EXPECT_THAT(typical_colours({}, 9), testing::IsEmpty());
}

}  // namespace
}  // namespace plusone::gfx
