# A file whose name begins with one of these words, such as win32_keys.cpp, is compiled only where
# the word holds. The source sees those that do as macros, such as PLUSONE_WIN32.
set(PLUSONE_ABSENT web desktop win32 posix x11 fontconfig)
if(EMSCRIPTEN)
  set(PLUSONE_PRESENT web)
elseif(WIN32)
  set(PLUSONE_PRESENT desktop win32)
else()
  set(PLUSONE_PRESENT desktop posix)
endif()
foreach(library x11 fontconfig)
  if(TARGET third_party::${library})
    list(APPEND PLUSONE_PRESENT ${library})
  else()
    plusone_dependency(${library})
  endif()
endforeach()
list(REMOVE_ITEM PLUSONE_ABSENT ${PLUSONE_PRESENT})
foreach(word ${PLUSONE_PRESENT})
  string(TOUPPER ${word} word)
  add_compile_definitions(PLUSONE_${word})
endforeach()

# Lists the .cpp files for this system below a folder of the current source directory.
function(plusone_sources result folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
  list(JOIN PLUSONE_ABSENT "|" absent)
  list(FILTER files EXCLUDE REGEX "/(${absent})_[^/]*$")
  # The macros of Windows' headers must not reach the files joined after them.
  set(apart ${files})
  list(FILTER apart INCLUDE REGEX "/win32_[^/]*$")
  set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Parsing the standard library and any further headers given once halves the time of a build that
# compiles each file by itself. The release preset joins the files instead.
function(plusone_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional>
    <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# One folder of src/ as the library plusone_<name>. COLD is for one that has no hot loop, where
# full optimisation would only lengthen the build.
function(plusone_layer name)
  cmake_parse_arguments(LAYER "COLD" "" "USES;PRECOMPILE" ${ARGN})
  plusone_sources(sources ${name})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(plusone_${name} STATIC ${sources})
  target_include_directories(plusone_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(plusone_${name} PUBLIC ${LAYER_USES})
  plusone_strict_warnings(plusone_${name})
  if(LAYER_COLD AND NOT MSVC)
    target_compile_options(plusone_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  plusone_precompile(plusone_${name} ${LAYER_PRECOMPILE})
endfunction()
