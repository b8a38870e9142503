# Each layer uses only those above it. Nothing above platform links SDL, OpenGL or ImGui.
plusone_layer(rules USES fmt::fmt third_party::pcg)
plusone_layer(combat USES plusone_rules)
plusone_layer(ai USES plusone_combat)
plusone_layer(campaign USES plusone_combat)
plusone_layer(match USES plusone_ai plusone_campaign)
plusone_layer(storage USES plusone_match nlohmann_json::nlohmann_json Threads::Threads
  PRECOMPILE <nlohmann/json.hpp>)
plusone_layer(analysis USES plusone_storage PRECOMPILE <nlohmann/json.hpp>)
plusone_layer(platform
  USES fmt::fmt PkgConfig::SDL2 PkgConfig::EPOXY PkgConfig::STB Threads::Threads
  PRECOMPILE <SDL.h>)
plusone_layer(view USES plusone_match plusone_platform third_party::glm PRECOMPILE <glm/glm.hpp>)
plusone_layer(ui USES plusone_analysis plusone_view PkgConfig::IMGUI PRECOMPILE <imgui.h>)
plusone_layer(app USES plusone_ui CLI11::CLI11)

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/app/main.cpp")
  add_executable(plusone app/main.cpp)
  target_link_libraries(plusone PRIVATE plusone_app)
  plusone_strict_warnings(plusone)
  set_target_properties(plusone PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
