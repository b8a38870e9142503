#include "platform/x11_software_gl.hpp"

#include <SDL.h>
#include <epoxy/glx.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "os/threads.hpp"
#include "platform/pixel_size.hpp"

namespace plusone::platform {
namespace {

// The server copies this many pixels in about a quarter of a millisecond.
constexpr int kPixelsInBand = 120'000;
constexpr int kSwapsToSettle = 10;

using XConnection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

class BandedContext : public GlContext {
 public:
  BandedContext(XConnection connection, GLXDrawable window, GLXContext context)
      : connection_(std::move(connection)), window_(window), context_(context) {}
  BandedContext(const BandedContext&) = delete;
  BandedContext& operator=(const BandedContext&) = delete;
  ~BandedContext() override {
    if (glXGetCurrentContext() == context_) BandedContext::release();
    glXDestroyContext(connection_.get(), context_);
  }

  bool acquire() override {
    if (glXMakeCurrent(connection_.get(), window_, context_) != 0) return true;
    SDL_SetError("the X server refused it");
    return false;
  }

  void release() override { glXMakeCurrent(connection_.get(), 0, nullptr); }
  bool waits_for_display() const override { return false; }
  bool competes_with_keys() const override { return true; }

  // A band that lies outside the driver's buffer is a fatal X error, and the driver fits that to
  // the window only after a whole swap. So bands wait until the size has come to rest.
  void swap() override {
    const PixelSize size = size_on_server();
    if (std::exchange(size_, size) != size) whole_swaps_owed_ = kSwapsToSettle;
    if (whole_swaps_owed_ == 0) {
      copy_in_bands();
    } else {
      --whole_swaps_owed_;
      glXSwapBuffers(connection_.get(), window_);
    }
  }

 private:
  // SDL's may be ahead of this, or behind it.
  PixelSize size_on_server() const {
    ::Window root = 0;
    int corner = 0;
    unsigned width = 0;
    unsigned height = 0;
    unsigned other = 0;
    XGetGeometry(connection_.get(), window_, &root, &corner, &corner, &width, &height, &other,
                 &other);
    return {static_cast<int>(width), static_cast<int>(height)};
  }

  void copy_in_bands() const {
    const int rows = std::max(1, kPixelsInBand / std::max(1, size_.width));
    for (int bottom = 0; bottom < size_.height; bottom += rows) {
      glXCopySubBufferMESA(connection_.get(), window_, 0, bottom, size_.width,
                           std::min(rows, size_.height - bottom));
    }
  }

  XConnection connection_;
  GLXDrawable window_;
  GLXContext context_;
  PixelSize size_;
  int whole_swaps_owed_ = 0;
};

bool is_software_on_x11() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return false;
  const auto* renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  // SDL can also be told to use EGL there.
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

std::unique_ptr<GlContext> make_x11_software_context() {
  if (!is_software_on_x11() ||
      !epoxy_has_glx_extension(glXGetCurrentDisplay(), of_current_context(GLX_SCREEN),
                               "GLX_MESA_copy_sub_buffer")) {
    return nullptr;
  }
  // The driver starts its threads with the connection's first context.
  const os::GivingWay inherited;
  XConnection connection(XOpenDisplay(XDisplayString(glXGetCurrentDisplay())), XCloseDisplay);
  GLXContext context = connection ? context_like_the_current(connection.get()) : nullptr;
  if (context == nullptr) return nullptr;
  return std::make_unique<BandedContext>(std::move(connection), glXGetCurrentDrawable(), context);
}

}  // namespace plusone::platform
