#include "gfx/gl.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>

namespace plusone::gfx {
namespace {

using GlShader = GlHandle<GlKind::shader>;
using GlLog = std::array<char, 2048>;

std::string read_shader(const std::filesystem::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw std::runtime_error(fmt::format("{}: cannot read the shader: {}", file.string(),
                                         std::generic_category().message(errno)));
  }
  std::ostringstream content;
  content << stream.rdbuf();
  std::string text = content.str();
  // Editors add a byte order mark, which GLSL does not allow.
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

// Compiles after each further file, so that an error names the file that holds it.
GlShader compile_shader(GLenum stage, std::span<const std::filesystem::path> files) {
  GlShader shader(glCreateShader(stage));
  std::string source;
  for (const std::filesystem::path& file : files) {
    source += (source.empty() ? "" : "\n#line 1\n") + read_shader(file);
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
      GlLog log{};
      glGetShaderInfoLog(shader.id(), static_cast<GLsizei>(log.size()), nullptr, log.data());
      throw std::runtime_error(fmt::format("{}: {}", file.string(), log.data()));
    }
  }
  return shader;
}

GlHandle<GlKind::framebuffer> bind_as_framebuffer(GLenum use, const GlTexture& texture) {
  GLuint id = 0;
  glGenFramebuffers(1, &id);
  glBindFramebuffer(use, id);
  glFramebufferTexture2D(use, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
  return GlHandle<GlKind::framebuffer>(id);
}

}  // namespace

void delete_gl_object(GlKind kind, GLuint id) {
  switch (kind) {
    case GlKind::texture: glDeleteTextures(1, &id); break;
    case GlKind::framebuffer: glDeleteFramebuffers(1, &id); break;
    case GlKind::buffer: glDeleteBuffers(1, &id); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &id); break;
    case GlKind::shader: glDeleteShader(id); break;
    case GlKind::program: glDeleteProgram(id); break;
  }
}

GlTexture make_texture(int width, int height, TextureFormat format) {
  GLuint id = 0;
  glGenTextures(1, &id);
  glBindTexture(GL_TEXTURE_2D, id);
  // Mesa's software renderer has a fast path for textures in this order.
  glTexImage2D(GL_TEXTURE_2D, 0, format == TextureFormat::red ? GL_R8 : GL_RGBA, width, height, 0,
               GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return GlTexture(id);
}

GlBuffer make_buffer() {
  GLuint id = 0;
  glGenBuffers(1, &id);
  return GlBuffer(id);
}

GlVertexArray make_vertex_array() {
  GLuint id = 0;
  glGenVertexArrays(1, &id);
  return GlVertexArray(id);
}

GlProgram load_program(const std::filesystem::path& vertex,
                       std::span<const std::filesystem::path> fragment) {
  const GlShader vertex_shader = compile_shader(GL_VERTEX_SHADER, {&vertex, 1});
  const GlShader fragment_shader = compile_shader(GL_FRAGMENT_SHADER, fragment);
  GlProgram program(glCreateProgram());
  glAttachShader(program.id(), vertex_shader.id());
  glAttachShader(program.id(), fragment_shader.id());
  glLinkProgram(program.id());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    GlLog log{};
    glGetProgramInfoLog(program.id(), static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(fmt::format("{} with {}: {}", fragment.back().string(),
                                         vertex.filename().string(), log.data()));
  }
  return program;
}

void bind_texture(const GlTexture& texture) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
}

void set_filter(const GlTexture& texture, Filter filter) {
  const GLint mode = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
  bind_texture(texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mode);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mode);
}

void reset_draw_state() {
  glDisable(GL_SCISSOR_TEST);
  glActiveTexture(GL_TEXTURE0);
  glBlendEquation(GL_FUNC_ADD);
}

void wait_until_drawn() {
  glFinish();
}

void copy_pixels(const GlTexture& texture, GlCorners from, GlCorners to) {
  GLint previous = 0;
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &previous);
  const auto source = bind_as_framebuffer(GL_READ_FRAMEBUFFER, texture);
  glBlitFramebuffer(from.x0, from.y0, from.x1, from.y1, to.x0, to.y0, to.x1, to.y1,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(previous));
}

GlRenderTarget::GlRenderTarget(const GlTexture& texture, int width, int height, Content content) {
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &previous_);
  framebuffer_ = bind_as_framebuffer(GL_DRAW_FRAMEBUFFER, texture);
  glViewport(0, 0, width, height);
  if (content == Content::kept) return;
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

GlRenderTarget::~GlRenderTarget() {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(previous_));
}

}  // namespace plusone::gfx
