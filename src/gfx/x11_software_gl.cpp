#include "gfx/x11_software_gl.hpp"

#include <epoxy/glx.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "os/threads.hpp"
#include "platform/x11_connection.hpp"

namespace plusone::gfx {
namespace {

// The server copies this many pixels in about a quarter of a millisecond.
constexpr int kPixelsInBand = 120'000;
constexpr int kSwapsToSettle = 10;

class BandedContext : public platform::GlContext {
 public:
  BandedContext(platform::X11Connection connection, GLXDrawable window, GLXContext context)
      : connection_(std::move(connection)), window_(window), context_(context) {}
  BandedContext(const BandedContext&) = delete;
  BandedContext& operator=(const BandedContext&) = delete;
  ~BandedContext() override {
    if (glXGetCurrentContext() == context_) BandedContext::release();
    glXDestroyContext(connection_.get(), context_);
  }

  void acquire() override {
    if (glXMakeCurrent(connection_.get(), window_, context_) == 0) {
      throw platform::ContextRefused("the X server refused it");
    }
  }

  void release() override { glXMakeCurrent(connection_.get(), 0, nullptr); }
  platform::Sync sync() const override { return platform::Sync::none; }
  bool competes_with_keys() const override { return true; }

  // A band that lies outside the driver's buffer is a fatal X error, and the driver fits that to
  // the window only after a whole swap. So bands wait until the size has come to rest.
  void swap() override {
    const platform::PixelSize size = platform::size_on_server(connection_, window_);
    if (std::exchange(size_, size) != size) whole_swaps_owed_ = kSwapsToSettle;
    if (whole_swaps_owed_ == 0) {
      copy_in_bands();
    } else {
      --whole_swaps_owed_;
      glXSwapBuffers(connection_.get(), window_);
    }
  }

 private:
  void copy_in_bands() const {
    const int rows = std::max(1, kPixelsInBand / std::max(1, size_.width));
    for (int bottom = 0; bottom < size_.height; bottom += rows) {
      glXCopySubBufferMESA(connection_.get(), window_, 0, bottom, size_.width,
                           std::min(rows, size_.height - bottom));
    }
  }

  platform::X11Connection connection_;
  GLXDrawable window_;
  GLXContext context_;
  platform::PixelSize size_;
  int whole_swaps_owed_ = 0;
};

bool is_software_glx() {
  const auto* renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  // SDL can also be told to use EGL on X11.
  return renderer != nullptr && std::string_view(renderer).starts_with("llvmpipe") &&
         glXGetCurrentContext() != nullptr;
}

int of_current_context(int attribute) {
  int value = 0;
  glXQueryContext(glXGetCurrentDisplay(), glXGetCurrentContext(), attribute, &value);
  return value;
}

GLXContext context_like_the_current(Display* connection) {
  const std::array<int, 3> wanted{GLX_FBCONFIG_ID, of_current_context(GLX_FBCONFIG_ID), 0};
  int count = 0;
  const std::unique_ptr<GLXFBConfig, decltype(&XFree)> found(
      glXChooseFBConfig(connection, of_current_context(GLX_SCREEN), wanted.data(), &count), XFree);
  if (count == 0) return nullptr;
  constexpr std::array<int, 7> kCore{GLX_CONTEXT_MAJOR_VERSION_ARB,
                                     3,
                                     GLX_CONTEXT_MINOR_VERSION_ARB,
                                     3,
                                     GLX_CONTEXT_PROFILE_MASK_ARB,
                                     GLX_CONTEXT_CORE_PROFILE_BIT_ARB,
                                     0};
  return glXCreateContextAttribsARB(connection, *found, nullptr, 1, kCore.data());
}

}  // namespace

std::unique_ptr<platform::GlContext> make_x11_software_context() {
  if (!is_software_glx() ||
      !epoxy_has_glx_extension(glXGetCurrentDisplay(), of_current_context(GLX_SCREEN),
                               "GLX_MESA_copy_sub_buffer")) {
    return nullptr;
  }
  // The driver starts its threads with the connection's first context.
  const os::GivingWay inherited;
  platform::X11Connection connection = platform::connect_again(glXGetCurrentDisplay());
  GLXContext context = connection ? context_like_the_current(connection.get()) : nullptr;
  if (context == nullptr) return nullptr;
  return std::make_unique<BandedContext>(std::move(connection), glXGetCurrentDrawable(), context);
}

}  // namespace plusone::gfx
