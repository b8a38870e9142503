#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/json/line_reader.hpp"
#include "replay/record_decoder.hpp"
#include "replay/recording.hpp"

namespace plusone::replay {

// Reads a recording of any length in constant memory, and runs no rule. A file that was cut short
// gives all its whole lines and a warning; other damage throws Error, with the line.
class RecordingReader {
 public:
  explicit RecordingReader(const std::filesystem::path& path);

  // If the file ends inside its first line, this is the default dojo and there are no records.
  const RecordingHeader& header() const { return header_; }

  // Inputs and events in the order in which they happened; nothing at the end of the file.
  std::optional<Record> next();

  // As of the last record, that one included. Before the first, as of the end of the lead-in.
  const RecordingState& state() const { return state_; }
  // Of the last record.
  std::size_t line() const { return lines_.bookmark().lines_read; }

  // Whole messages that name the file. A cut is known only once next() has come to the end.
  const std::vector<std::string>& warnings() const { return decoder_.warnings(); }

  struct Bookmark {
    io::LineReader::Bookmark line;
    RecordingState state;
    Duration position{};
    bool ended = false;
  };
  Bookmark bookmark() const { return {lines_.bookmark(), state_, position_, ended_}; }
  void go_to(const Bookmark& bookmark);

 private:
  RecordingHeader read_header();
  void read_lead_in(std::int64_t count, LeadIn& start);
  std::unique_ptr<io::Document> next_whole_line();
  void warn_of_cut();

  io::LineReader lines_;
  RecordDecoder decoder_;
  Duration position_{};
  bool ended_ = false;
  // The header was cut, so what a running recorder adds later cannot be understood.
  bool headless_ = false;
  // These two are read from the file, so they come last.
  RecordingHeader header_;
  RecordingState state_;
};

// Whether the file is meant as a recording, whole or not.
bool looks_like_recording(const std::filesystem::path& path);

}  // namespace plusone::replay
