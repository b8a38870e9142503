#include "gfx/shaders.hpp"

#include <stdexcept>

namespace plusone::gfx {

void Shaders::add(const std::string& vertex, const std::vector<std::string>& fragment) {
  Entry entry{.vertex = folder_ / vertex};
  for (const std::string& file : fragment) entry.fragment.push_back(folder_ / file);
  entry.program = load_program(entry.vertex, entry.fragment);
  const std::string name = entry.fragment.back().stem().string();
  programs_[name] = std::move(entry);
}

std::optional<std::string> Shaders::reload() {
  std::optional<std::string> first_error;
  for (auto& [name, entry] : programs_) {
    try {
      entry.program = load_program(entry.vertex, entry.fragment);
    } catch (const std::runtime_error& error) {
      if (!first_error) first_error = error.what();
    }
  }
  return first_error;
}

}  // namespace plusone::gfx
