#include "gfx/gl.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include "gfx/gl_api.hpp"

namespace plusone::gfx {
namespace {

using GlShader = GlHandle<GlKind::shader>;
using GlLog = std::array<char, 2048>;

// GL_BGRA, which the headers of OpenGL ES leave out.
constexpr GLenum kBlueFirst = 0x80E1;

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

// The files are GLSL 3.30, which GLSL ES 3.00 takes under another heading. Nothing is drawn in
// perspective, so `noperspective` changes only the speed.
std::string as_glsl_es(std::string source) {
  if (const auto at = source.find("#version"); at != std::string::npos) source.insert(at, "// ");
  return "#version 300 es\n"
         "#define noperspective\n"
         "precision highp float;\n"
         "precision highp int;\n"
         "precision highp sampler2D;\n"
         "#line 1\n" +
         source;
}

// Returns the compiler's words if it refuses the files, joined in order.
std::optional<std::string> try_to_compile(const GlShader& shader,
                                          std::span<const std::filesystem::path> files) {
  std::string source;
  for (const std::filesystem::path& file : files) {
    source += (source.empty() ? "" : "\n#line 1\n") + read_shader(file);
  }
  if (is_opengl_es()) source = as_glsl_es(std::move(source));
  const char* text = source.c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled != GL_FALSE) return std::nullopt;
  GlLog log{};
  glGetShaderInfoLog(shader.id(), static_cast<GLsizei>(log.size()), nullptr, log.data());
  return log.data();
}

GlShader compile_shader(GLenum stage, std::span<const std::filesystem::path> files) {
  GlShader shader(glCreateShader(stage));
  const std::optional<std::string> error = try_to_compile(shader, files);
  if (!error) return shader;
  // The fault is in the first file that fails without those after it. WebGL cannot be asked so, as
  // it refuses any shader that is incomplete.
  for (std::size_t count = 1; count < files.size() && !is_opengl_es(); ++count) {
    if (const auto earlier = try_to_compile(shader, files.first(count))) {
      throw std::runtime_error(fmt::format("{}: {}", files[count - 1].string(), *earlier));
    }
  }
  throw std::runtime_error(fmt::format("{}: {}", files.back().string(), *error));
}

GlHandle<GlKind::framebuffer> bind_as_framebuffer(GLenum use, const GlTexture& texture) {
  GLuint id = 0;
  glGenFramebuffers(1, &id);
  glBindFramebuffer(use, id);
  glFramebufferTexture2D(use, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
  return GlHandle<GlKind::framebuffer>(id);
}

}  // namespace

bool is_opengl_es() {
  const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  return version != nullptr && std::string_view(version).starts_with("OpenGL ES");
}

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

GlTexture make_texture(int width, int height) {
  GLuint id = 0;
  glGenTextures(1, &id);
  glBindTexture(GL_TEXTURE_2D, id);
  // Mesa's software renderer has a fast path for textures that have blue first.
  const GLenum order = is_opengl_es() ? GL_RGBA : kBlueFirst;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, order, GL_UNSIGNED_BYTE, nullptr);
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
  if (!is_opengl_es()) {
    glFinish();
    return;
  }
  // A browser's glFinish returns at once.
  std::array<GLubyte, 4> pixel{};
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

void touch_back_buffer() {
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

void copy_pixels(const GlTexture& texture, GlCorners from, GlCorners to) {
  GLint previous = 0;
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &previous);
  const auto source = bind_as_framebuffer(GL_READ_FRAMEBUFFER, texture);
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  // Chromium clears its canvas at a frame's first drawing, and would wipe out a copy made before.
  if (target == 0 && is_opengl_es()) glClear(GL_COLOR_BUFFER_BIT);
  glBlitFramebuffer(from.x0, from.y0, from.x1, from.y1, to.x0, to.y0, to.x1, to.y1,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(previous));
}

void clear_pixels(GlCorners part) {
  glEnable(GL_SCISSOR_TEST);
  glScissor(part.x0, part.y0, part.x1 - part.x0, part.y1 - part.y0);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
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
