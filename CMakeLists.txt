cmake_minimum_required(VERSION 3.22)
project(Plusone VERSION 0.1.0 DESCRIPTION "A real-time 2D combat prototype" LANGUAGES CXX)

option(PLUSONE_TESTS "Build the tests and benchmarks" ON)
option(PLUSONE_WERROR "Treat compiler warnings in src/ as errors" OFF)
option(PLUSONE_FUZZ "Link the libFuzzer program; the fuzz preset has the flags that it needs" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# A fused multiply-add rounds differently, and a fight must give one digest from every compiler.
add_compile_options(-ffp-contract=off)

include(third_party/dependencies.cmake)
include(cmake/targets.cmake)
add_subdirectory(src)
add_subdirectory(packaging)

if(PLUSONE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
