#include "gfx/imgui_backend.hpp"

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include "gfx/gl.hpp"
#include "platform/gl_context.hpp"

namespace plusone::gfx {

ImGuiBackend::ImGuiBackend() {
  if (!ImGui_ImplOpenGL3_Init(is_opengl_es() ? "#version 300 es" : "#version 330 core")) {
    throw platform::WindowError("the interface could not load the functions of OpenGL 3.3");
  }
}

ImGuiBackend::~ImGuiBackend() {
  ImGui_ImplOpenGL3_Shutdown();
}

void ImGuiBackend::upload_fonts([[maybe_unused]] ImDrawData* frame) {
#if IMGUI_VERSION_NUM < 19200
  // Only the texture: 1.86 remembers the size of destroyed buffers, and then draws nothing.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  // The frame was built before its texture had a name.
  for (int list = 0; list < frame->CmdListsCount; ++list) {
    for (ImDrawCmd& command : frame->CmdLists[list]->CmdBuffer) {
      command.TextureId = ImGui::GetIO().Fonts->TexID;
    }
  }
#else
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui_ImplOpenGL3_CreateDeviceObjects();
#endif
}

void ImGuiBackend::draw(ImDrawData* frame) {
  ImGui_ImplOpenGL3_RenderDrawData(frame);
}

}  // namespace plusone::gfx
