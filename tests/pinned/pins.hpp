// A pin is a command and what it printed. README.md beside this file describes them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/json/json.hpp"

namespace plusone::test {

std::filesystem::path pinned_dir();

// The names, without ".jsonl", of the files in a folder of pinned_dir().
std::vector<std::string> pinned_names(const std::filesystem::path& folder);

std::vector<io::Json> json_lines(const std::filesystem::path& file);

// The first place at which `actual` lacks what `pinned` has. It may have further members, as a
// later version is free to add them.
std::optional<std::string> first_difference(const io::Json& pinned, const io::Json& actual,
                                            const std::string& path = "");

class Pin {
 public:
  // Runs the command of this file of pinned_dir().
  explicit Pin(const std::filesystem::path& file);

  // The first event that differs, or else the first figure.
  std::optional<std::string> difference() const;

  // Makes the pin hold what the command does now.
  void renew();

 private:
  std::optional<std::string> event_difference() const;

  std::filesystem::path file_;
  io::Json head_;
  std::vector<io::Json> pinned_;
  std::vector<io::Json> printed_;
  std::vector<io::Json> events_;
};

}  // namespace plusone::test
