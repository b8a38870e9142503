#include "cli/common/capture.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "client/stepped_game.hpp"
#include "gfx/gif_film.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {
namespace {

constexpr gfx::GifFilm::Hundredths kCaptureStep{4};
constexpr std::chrono::hours kLatestCapture{10};
constexpr std::chrono::seconds kLongestCapture{60};
// Frames are made for this long before the first that is kept, so that the camera has settled.
constexpr std::chrono::seconds kCaptureRunUp{4};

Duration seconds_within(std::string_view flag, double seconds, Duration least, Duration most) {
  if (seconds >= to_seconds(least) && seconds <= to_seconds(most)) return from_seconds(seconds);
  throw Error(fmt::format("{}: {} is not a number of seconds from {:g} to {:g}", flag, seconds,
                          to_seconds(least), to_seconds(most)));
}

}  // namespace

void declare_capture_flags(CLI::App& flags, CaptureFlags& capture) {
  CLI::Option* file =
      flags.add_option("--capture", capture.file, "Film the game, frame by exact frame, and quit")
          ->type_name("FILE.gif")
          ->excludes("--quit-after", "--screenshot");
  flags.add_option("--capture-from", capture.from, "When the film begins (default 0)")
      ->type_name("SECONDS")
      ->needs(file);
  flags.add_option("--capture-length", capture.length, "How long it lasts (default 5)")
      ->type_name("SECONDS")
      ->needs(file);
}

std::optional<CapturePlan> plan_capture(const CaptureFlags& flags) {
  if (!flags.file) return std::nullopt;
  if (!same_but_for_case(flags.file->extension().string(), ".gif")) {
    throw Error(fmt::format("--capture: \"{}\" does not end in .gif", flags.file->string()));
  }
  return CapturePlan{
      *flags.file, seconds_within("--capture-from", flags.from, {}, kLatestCapture),
      seconds_within("--capture-length", flags.length, kCaptureStep, kLongestCapture)};
}

void capture(client::SteppedGame& game, const CapturePlan& plan) {
  for (Duration left = plan.from; left > Duration::zero();) {
    const Duration longest = left > 2 * kCaptureRunUp ? Duration(kCaptureRunUp) : kCaptureStep;
    const Duration step = std::min(left, longest);
    game.skip(step);
    left -= step;
  }
  gfx::GifFilm film(game.size(), kCaptureStep);
  film.add(game.photograph({}));
  std::size_t frames = 1;
  for (Duration time = kCaptureStep; time < plan.length && !game.closed(); time += kCaptureStep) {
    film.add(game.photograph(kCaptureStep));
    ++frames;
  }
  const std::string bytes = film.finish();
  replay::write_output(plan.file, replay::OutputKind::gif, bytes);
  game.finish();
  fmt::print("Wrote {}: {}, {:.1f} MB\n", plan.file.string(), counted(frames, "frame"),
             static_cast<double>(bytes.size()) / 1e6);
}

}  // namespace plusone::cli
