#include "gfx/shaders.hpp"

#include <stdexcept>
#include "gfx/gl_api.hpp"

namespace plusone::gfx {

ActiveShader::ActiveShader(unsigned program) : program_(program) {
  glUseProgram(program);
}

void ActiveShader::set(const char* name, float value) const {
  glUniform1f(glGetUniformLocation(program_, name), value);
}

void ActiveShader::set(const char* name, int value) const {
  glUniform1i(glGetUniformLocation(program_, name), value);
}

void ActiveShader::set(const char* name, glm::vec2 value) const {
  glUniform2f(glGetUniformLocation(program_, name), value.x, value.y);
}

void ActiveShader::set(const char* name, Color value) const {
  glUniform4f(glGetUniformLocation(program_, name), value.r, value.g, value.b, value.a);
}

void ActiveShader::set(const char* name, std::span<const glm::vec2> points) const {
  if (points.empty()) return;
  glUniform2fv(glGetUniformLocation(program_, name), static_cast<GLsizei>(points.size()),
               &points[0].x);
}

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
