# One library for each top folder. README.md beside this file says what each may use.
plusone_layer(base USES third_party::fmt third_party::pcg third_party::glm)
target_link_libraries(plusone_base
  PRIVATE third_party::boost third_party::utf8cpp third_party::fast_float)
plusone_layer(os USES plusone_base third_party::threads)
plusone_layer(sim USES plusone_base)
# A fight is many small functions in many files, and costs a fifth less with them inlined. So they
# are one batch, and those that only declare and check the tunables are another.
file(GLOB_RECURSE sim_files CONFIGURE_DEPENDS sim/*.cpp)
set_source_files_properties(${sim_files} PROPERTIES UNITY_GROUP fight)
list(FILTER sim_files INCLUDE REGEX "/(declar|consistency|tun)[^/]*$|_warnings\\.cpp$")
set_source_files_properties(${sim_files} PROPERTIES UNITY_GROUP tunables)
set_target_properties(plusone_sim PROPERTIES UNITY_BUILD_MODE GROUP)
target_compile_options(plusone_sim PRIVATE
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fno-math-errno
    --param=max-inline-insns-auto=120
    --param=max-inline-insns-single=300 --param=large-function-growth=400
    --param=inline-unit-growth=200>)
plusone_layer(meta USES plusone_sim)
plusone_layer(wording USES plusone_meta)
plusone_layer(io USES plusone_wording plusone_os third_party::json
  PRECOMPILE <nlohmann/json.hpp>)
target_link_libraries(plusone_io PRIVATE third_party::csv)
plusone_layer(replay USES plusone_io PRECOMPILE <nlohmann/json.hpp>)
plusone_layer(analysis USES plusone_replay third_party::boost PRECOMPILE <nlohmann/json.hpp>)
target_link_libraries(plusone_analysis PRIVATE third_party::eigen third_party::lbfgs)
# So that a change to another file does not compile Eigen again.
set_source_files_properties(analysis/stats/optimisers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
plusone_layer(platform
  USES plusone_os third_party::sdl third_party::x11 third_party::stb third_party::fontconfig
  PRECOMPILE <SDL.h>)
plusone_layer(gfx
  USES plusone_platform third_party::opengl third_party::gif third_party::imgui
  third_party::utf8cpp
  PRECOMPILE <glm/glm.hpp>)
plusone_layer(view USES plusone_wording plusone_gfx PRECOMPILE <glm/glm.hpp>)
plusone_layer(ui USES plusone_analysis plusone_view third_party::imgui
  PRECOMPILE <imgui.h> <glm/glm.hpp> <nlohmann/json.hpp>)
plusone_layer(client COLD USES plusone_ui
  PRECOMPILE <imgui.h> <glm/glm.hpp> <nlohmann/json.hpp>)
# GCC takes the move of a std::variant for a read of the alternatives that it does not hold.
target_compile_options(plusone_client PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
plusone_layer(cli COLD USES plusone_client third_party::cli11
  PRECOMPILE <CLI/CLI.hpp> <nlohmann/json.hpp>)

add_executable(plusone cli/main.cpp)
target_link_libraries(plusone PRIVATE plusone_cli)
plusone_strict_warnings(plusone)
set_target_properties(plusone PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(EMSCRIPTEN)
  add_subdirectory("${PROJECT_SOURCE_DIR}/web" "${PROJECT_BINARY_DIR}/page")
  return()
endif()

# The program knows no path of the checkout. It finds these beside itself, wherever it is built.
foreach(folder assets shaders)
  file(REAL_PATH "${PROJECT_BINARY_DIR}" binary_dir)
  file(REAL_PATH "${PROJECT_SOURCE_DIR}/${folder}" shipped)
  file(RELATIVE_PATH way "${binary_dir}" "${shipped}")
  if(NOT EXISTS "${binary_dir}/${folder}")
    # Where links are refused, as on Windows, it finds them above a build folder in the checkout.
    file(CREATE_LINK "${way}" "${binary_dir}/${folder}" RESULT refused SYMBOLIC)
  endif()
endforeach()
