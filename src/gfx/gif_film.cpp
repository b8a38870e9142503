#include "gfx/gif_film.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace plusone::gfx {
namespace {

constexpr std::size_t kLastingColours = 192;
constexpr std::uint8_t kUnchanged = 255;
constexpr std::size_t kSampleStride = 7;
// In the units of colour_gap. Below the first the eye sees no change. Above the second a pixel
// asks for a colour of the frame's own.
constexpr int kUnseenGap = 9 * 4 * 4;
constexpr int kPoorMatch = 9 * 9 * 9;

int append_to_film(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

std::vector<Rgb> from_the_top(const Screenshot& frame) {
  const auto width = static_cast<std::size_t>(frame.size.width);
  const auto height = static_cast<std::size_t>(frame.size.height);
  std::vector<Rgb> pixels(width * height);
  for (std::size_t row = 0; row < height; ++row) {
    std::memcpy(&pixels[row * width], &frame.pixels[(height - 1 - row) * width * sizeof(Rgb)],
                width * sizeof(Rgb));
  }
  return pixels;
}

std::vector<Rgb> sampled(const std::vector<Rgb>& pixels) {
  std::vector<Rgb> samples;
  for (std::size_t i = 0; i < pixels.size(); i += kSampleStride) samples.push_back(pixels[i]);
  return samples;
}

}  // namespace

void GifFilm::Closer::operator()(GifFileType* gif) const {
  EGifCloseFile(gif, nullptr);
}

GifFilm::GifFilm(platform::PixelSize size, Hundredths frame_time)
    : size_(size), frame_time_(frame_time), gif_(EGifOpen(&bytes_, append_to_film, nullptr)) {
  if (!gif_) throw std::bad_alloc();
  EGifSetGifVersion(gif_.get(), true);
  check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));
  constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_.get(), kLoopExtension.size(), kLoopExtension.data()));
  check(EGifPutExtensionBlock(gif_.get(), kForEver.size(), kForEver.data()));
  check(EGifPutExtensionTrailer(gif_.get()));
}

void GifFilm::add(const Screenshot& frame) {
  const std::vector<Rgb> pixels = from_the_top(frame);
  const auto is_a_new_scene = [&] {
    return 2 * kSampleStride * poorly_matched(pixels).size() > pixels.size();
  };
  if (source_.empty() || is_a_new_scene()) {
    lasting_ = ColourTable(typical_colours(sampled(pixels), kLastingColours));
  }
  ColourTable own(typical_colours(poorly_matched(pixels), kUnchanged - kLastingColours));
  write(changes(pixels, own), own);
}

std::string GifFilm::finish() {
  gif_.reset();
  return std::move(bytes_);
}

std::vector<Rgb> GifFilm::poorly_matched(const std::vector<Rgb>& pixels) {
  std::vector<Rgb> samples = sampled(pixels);
  std::erase_if(samples, [this](Rgb colour) {
    return colour_gap(colour, lasting_.colours()[lasting_.nearest(colour)]) <= kPoorMatch;
  });
  return samples;
}

std::vector<std::uint8_t> GifFilm::changes(const std::vector<Rgb>& pixels, ColourTable& own) {
  const bool first = source_.empty();
  source_.resize(pixels.size());
  shown_.resize(pixels.size());
  std::vector<std::uint8_t> indices(pixels.size(), kUnchanged);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const Rgb wanted = pixels[i];
    if (!first && colour_gap(wanted, source_[i]) <= kUnseenGap / 4) continue;
    std::uint8_t index = lasting_.nearest(wanted);
    Rgb colour = lasting_.colours()[index];
    if (colour_gap(wanted, colour) > kPoorMatch && !own.colours().empty()) {
      const std::uint8_t other = own.nearest(wanted);
      if (colour_gap(wanted, own.colours()[other]) < colour_gap(wanted, colour)) {
        index = static_cast<std::uint8_t>(kLastingColours + other);
        colour = own.colours()[other];
      }
    }
    // Runs pack well, so what is there already, or next to it, is kept if it is nearly as good.
    const int good_enough = colour_gap(wanted, colour) + kUnseenGap;
    const bool after_change = i > 0 && indices[i - 1] != kUnchanged;
    source_[i] = wanted;
    if (after_change && colour_gap(wanted, shown_[i - 1]) <= good_enough) {
      index = indices[i - 1];
      colour = shown_[i - 1];
    } else if (!first && colour_gap(wanted, shown_[i]) <= good_enough) {
      continue;
    }
    indices[i] = index;
    shown_[i] = colour;
  }
  return indices;
}

void GifFilm::write(std::vector<std::uint8_t> indices, const ColourTable& own) {
  const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                     .DelayTime = frame_time_.count(),
                                     .TransparentColor = kUnchanged};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

  std::array<GifColorType, 256> colours{};
  const auto for_giflib = [](Rgb colour) { return GifColorType{colour[0], colour[1], colour[2]}; };
  std::ranges::transform(lasting_.colours(), colours.begin(), for_giflib);
  std::ranges::transform(own.colours(), colours.begin() + kLastingColours, for_giflib);
  const ColorMapObject map{
      .ColorCount = colours.size(), .BitsPerPixel = 8, .Colors = colours.data()};
  check(EGifPutImageDesc(gif_.get(), 0, 0, size_.width, size_.height, false, &map));
  check(EGifPutLine(gif_.get(), indices.data(), static_cast<int>(indices.size())));
}

void GifFilm::check(int result) const {
  if (result == GIF_OK) return;
  throw std::runtime_error(fmt::format("cannot make the GIF: {}", GifErrorString(gif_->Error)));
}

}  // namespace plusone::gfx
