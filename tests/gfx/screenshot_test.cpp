#include "gfx/screenshot.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

namespace plusone::gfx {
namespace {

using platform::PixelSize;
using ::testing::ElementsAre;

TEST(Screenshot, IsEncodedTopRowFirst) {
  const std::string png = encode_png({.size = {1, 2}, .pixels = {1, 2, 3, 4, 5, 6}});
  PixelSize size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, nullptr, 3),
      stbi_image_free);
  ASSERT_EQ(size, (PixelSize{1, 2}));
  EXPECT_THAT(std::vector(pixels.get(), pixels.get() + 6), ElementsAre(4, 5, 6, 1, 2, 3));
}

}  // namespace
}  // namespace plusone::gfx
