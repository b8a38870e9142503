#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "gfx/colour_table.hpp"
#include "gfx/screenshot.hpp"

struct GifFileType;

namespace plusone::gfx {

// Makes a looping GIF, a frame at a time. A frame holds only the pixels that visibly changed. Most
// colours last from frame to frame, so that what moves leaves no trace on what stands still.
class GifFilm {
 public:
  // The unit of time in a GIF.
  using Hundredths = std::chrono::duration<int, std::centi>;

  GifFilm(platform::PixelSize size, Hundredths frame_time);
  GifFilm(const GifFilm&) = delete;
  GifFilm& operator=(const GifFilm&) = delete;

  // Of the film's size. Throws std::runtime_error if the encoder fails.
  void add(const Screenshot& frame);

  // The bytes of the file. No frame can be added afterwards.
  std::string finish();

 private:
  struct Closer {
    void operator()(GifFileType* gif) const;
  };

  std::vector<Rgb> poorly_matched(const std::vector<Rgb>& pixels);
  std::vector<std::uint8_t> changes(const std::vector<Rgb>& pixels, ColourTable& own);
  void write(std::vector<std::uint8_t> indices, const ColourTable& own);
  void check(int result) const;

  platform::PixelSize size_;
  Hundredths frame_time_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> gif_;
  ColourTable lasting_;
  // For each pixel: its true colour when it was last written, and what was written for it.
  std::vector<Rgb> source_;
  std::vector<Rgb> shown_;
};

}  // namespace plusone::gfx
