# The flags that differ from one compiler to the next.

# A fused multiply-add rounds differently, and a fight must give one digest from every compiler.
if(NOT MSVC)
  add_compile_options(-ffp-contract=off)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_compile_options(/clang:-ffp-contract=off)
elseif(MSVC_VERSION LESS 1930)
  message(FATAL_ERROR "Plusone needs Visual Studio 2022 or later, where /fp:precise fuses nothing")
else()
  add_compile_options(/fp:precise /Zc:preprocessor)
endif()

if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus)
  add_compile_definitions(NOMINMAX SDL_MAIN_HANDLED _CRT_SECURE_NO_WARNINGS)
  # As much as on Linux, for which the limits on nested input are chosen.
  add_link_options(/STACK:8388608)
endif()

# For code that runs once, where optimising would only lengthen the build.
set(PLUSONE_UNOPTIMISED $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

function(plusone_strict_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${PLUSONE_WERROR}>:/WX>)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initialisers leave out the members whose defaults are right.
    -Wno-missing-field-initializers
    $<$<BOOL:${PLUSONE_WERROR}>:-Werror>)
endfunction()
