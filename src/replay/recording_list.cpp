#include "replay/recording_list.hpp"

#include <algorithm>
#include <tuple>

#include "io/json/line_reader.hpp"
#include "io/scenario/setup_json.hpp"

namespace plusone::replay {
namespace {

// Ample for the last line, in UTF-16 too.
constexpr std::uintmax_t kTailBytes = 1024;

std::optional<RecordingTotals> read_totals(io::LineReader& lines, std::uintmax_t bytes) {
  // An even offset keeps UTF-16 in step.
  lines.go_to({.offset = static_cast<std::size_t>((bytes - std::min(bytes, kTailBytes)) / 2 * 2)});
  io::Source last;
  while (std::optional<io::Source> line = lines.next()) last = std::move(*line);
  if (!io::parses(last)) return std::nullopt;
  const io::Document line(last);
  const std::optional<io::Field> end =
      line.root().is_object() ? line.root().find("end") : std::nullopt;
  if (!end) return std::nullopt;
  const auto count = [&](std::string_view key) {
    return end->at(key).integer(0, Duration::max().count());
  };
  return RecordingTotals{Duration(count("length_us")), count("attempts"), count("extended"),
                         end->find("declared") ? count("declared") : 0};
}

RecordingInfo describe_recording(const std::filesystem::path& path) {
  RecordingInfo info{path};
  try {
    info.bytes = std::filesystem::file_size(path);
    io::LineReader lines(path);
    const io::Document header(lines.next().value_or(io::Source{path.string()}));
    const io::Field root = header.root();
    root.at("format");
    root.check_format(kRecordingFormat, kRecordingVersion);
    if (const auto started = root.find("started")) info.started = started->text();
    info.venue = io::read_enum<Venue>(root.at("setup").at("venue"), "venue");
    info.totals = read_totals(lines, info.bytes);
  } catch (const std::runtime_error& error) {
    info.problem = error.what();
  }
  return info;
}

}  // namespace

std::vector<RecordingInfo> list_recordings(const std::filesystem::path& folder) {
  std::vector<RecordingInfo> list;
  for (const std::filesystem::path& path : os::files_in(folder, kRecordingExtension)) {
    list.push_back(describe_recording(path));
  }
  // Without its extension, "name-2" sorts after "name".
  std::sort(list.begin(), list.end(), [](const RecordingInfo& a, const RecordingInfo& b) {
    return std::tuple(a.started, a.path.stem()) > std::tuple(b.started, b.path.stem());
  });
  return list;
}

}  // namespace plusone::replay
