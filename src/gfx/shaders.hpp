#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "gfx/gl.hpp"

namespace plusone::gfx {

// The program in use, for setting its uniforms.
class ActiveShader {
 public:
  explicit ActiveShader(unsigned program);

  void set(const char* name, float value) const;
  void set(const char* name, int value) const;
  void set(const char* name, glm::vec2 value) const;
  void set(const char* name, Color value) const;
  void set(const char* name, std::span<const glm::vec2> points) const;

 private:
  unsigned program_;
};

// The programs made from the shader folder, each named after its last fragment file.
class Shaders {
 public:
  explicit Shaders(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Takes file names without their folder. Throws if one is missing or broken.
  void add(const std::string& vertex, const std::vector<std::string>& fragment);

  // A program that no longer builds stays as it was, and the first such error is returned.
  std::optional<std::string> reload();

  ActiveShader use(const std::string& name) const {
    return ActiveShader(programs_.at(name).program.id());
  }

 private:
  struct Entry {
    std::filesystem::path vertex;
    std::vector<std::filesystem::path> fragment;
    GlProgram program;
  };

  std::filesystem::path folder_;
  std::map<std::string, Entry> programs_;
};

}  // namespace plusone::gfx
