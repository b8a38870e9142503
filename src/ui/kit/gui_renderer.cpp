#include "ui/kit/gui_renderer.hpp"

#include "platform/window.hpp"
#include "ui/kit/imgui_versions.hpp"

namespace plusone::ui {

GuiRenderer::GuiRenderer() {
  if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
    throw platform::WindowError("the interface could not load the functions of OpenGL 3.3");
  }
}

GuiRenderer::~GuiRenderer() {
  ImGui_ImplOpenGL3_Shutdown();
}

void GuiRenderer::upload_fonts(ImDrawData* frame) {
  imgui_versions::upload_fonts(frame);
}

void GuiRenderer::draw(ImDrawData* frame) {
  ImGui_ImplOpenGL3_RenderDrawData(frame);
}

}  // namespace plusone::ui
