include(GoogleTest)

plusone_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC plusone_replay GTest::gmock)
target_compile_definitions(test_support PRIVATE
  PLUSONE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLUSONE_BINARY_DIR="${PROJECT_BINARY_DIR}")

# All that ctest runs, without the benchmarks.
add_custom_target(test_programs DEPENDS plusone)

# The program <name>_tests, linked to the libraries given.
function(plusone_test_program name sources)
  add_executable(${name}_tests ${sources})
  add_dependencies(test_programs ${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
  if(WIN32)
    target_link_libraries(${name}_tests PRIVATE windows_resources)
  endif()
  # Test bodies run once, so optimising them only lengthens the build.
  target_compile_options(${name}_tests PRIVATE ${PLUSONE_UNOPTIMISED})
  plusone_precompile(${name}_tests <gmock/gmock.h>)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

# Without Xlib and XTest, the files that start an X server are left out.
function(plusone_test_sources result folder)
  plusone_sources(files ${folder})
  if(NOT TARGET third_party::xtest)
    foreach(file IN LISTS files)
      file(STRINGS "${file}" needs_x11 REGEX "^#include \"desktop/virtual_desktop.hpp")
      if(needs_x11)
        list(REMOVE_ITEM files "${file}")
      endif()
    endforeach()
  endif()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# One folder of tests/ as such a program. The folders mirror those of src/.
function(plusone_tests name)
  plusone_test_sources(sources ${name})
  # No package has RapidCheck for MinGW.
  if(NOT TARGET rapidcheck)
    list(FILTER sources EXCLUDE REGEX "/properties_test\\.cpp$")
  endif()
  if(sources)
    plusone_test_program(${name} "${sources}" ${ARGN})
  endif()
endfunction()

plusone_tests(base)
plusone_tests(os)
plusone_tests(sim $<TARGET_NAME_IF_EXISTS:rapidcheck>)
plusone_tests(meta)
plusone_tests(wording)
plusone_tests(io plusone_analysis)
plusone_tests(replay plusone_analysis)
plusone_tests(analysis plusone_analysis)
plusone_tests(pinned)

# The rest needs an X server or a POSIX shell. scripts/test-windows plays the real window instead.
if(WIN32)
  plusone_test_program(platform platform/win32_keys_test.cpp plusone_platform)
  add_executable(bench_timing benchmarks/win32_timing.cpp)
  target_include_directories(bench_timing PRIVATE .)
  target_link_libraries(bench_timing PRIVATE plusone_platform)
  return()
endif()

# Child processes, and an X server of the tests' own with real key presses.
plusone_test_sources(desktop_sources desktop)
add_library(test_desktop STATIC ${desktop_sources})
target_link_libraries(test_desktop PUBLIC test_support PRIVATE third_party::x11
  $<TARGET_NAME_IF_EXISTS:third_party::xtest>)
target_compile_options(test_desktop PRIVATE ${PLUSONE_UNOPTIMISED})

plusone_tests(platform plusone_platform test_desktop)
plusone_tests(gfx plusone_gfx)
plusone_tests(view plusone_view)
plusone_tests(ui plusone_client)
plusone_tests(client plusone_client test_desktop)
plusone_tests(cli plusone_cli test_desktop)

add_subdirectory(fuzz)

add_test(NAME Install.TheTreeRunsFromAnyPlace
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
add_test(NAME Docs.TheTuningReferenceIsCurrent
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/tuning-reference" --check $<TARGET_FILE:plusone>)
add_test(NAME Docs.TheExamplesRunAndTheLinksResolve
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/check-docs" $<TARGET_FILE:plusone>)

add_test(NAME Schemas.TheyAgreeWithTheFilesAndTheReaders
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py" $<TARGET_FILE:plusone>)

# Each file of benchmarks/ is a program. They are built with the tests and run by scripts/benchmark.
plusone_test_sources(benchmarks benchmarks)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE test_desktop plusone_cli benchmark::benchmark)
endforeach()
