# Each layer uses only those above it. Nothing above platform links SDL, OpenGL or ImGui.
plusone_layer(rules USES fmt::fmt third_party::pcg)
plusone_layer(combat USES plusone_rules)
plusone_layer(ai USES plusone_combat)
plusone_layer(campaign USES plusone_combat)
plusone_layer(match USES plusone_ai plusone_campaign)
plusone_layer(training USES plusone_match)
plusone_layer(storage USES plusone_training nlohmann_json::nlohmann_json Threads::Threads
  PRECOMPILE <nlohmann/json.hpp>)
plusone_layer(analysis USES plusone_storage PRECOMPILE <nlohmann/json.hpp>)
plusone_layer(platform
  USES fmt::fmt PkgConfig::SDL2 PkgConfig::EPOXY PkgConfig::X11 PkgConfig::STB GIF::GIF
    PkgConfig::FONTCONFIG Threads::Threads
  PRECOMPILE <SDL.h>)
plusone_layer(view USES plusone_match plusone_platform third_party::glm PRECOMPILE <glm/glm.hpp>)
plusone_layer(ui USES plusone_analysis plusone_view third_party::imgui PRECOMPILE <imgui.h>)
plusone_layer(app USES plusone_ui CLI11::CLI11)

add_executable(plusone app/main.cpp)
target_link_libraries(plusone PRIVATE plusone_app)
plusone_strict_warnings(plusone)
set_target_properties(plusone PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The program knows no path of the checkout. It finds these beside itself, wherever it is built.
foreach(folder assets shaders)
  file(REAL_PATH "${PROJECT_BINARY_DIR}" binary_dir)
  file(REAL_PATH "${PROJECT_SOURCE_DIR}/${folder}" shipped)
  file(RELATIVE_PATH way "${binary_dir}" "${shipped}")
  if(NOT EXISTS "${binary_dir}/${folder}")
    file(CREATE_LINK "${way}" "${binary_dir}/${folder}" SYMBOLIC)
  endif()
endforeach()
