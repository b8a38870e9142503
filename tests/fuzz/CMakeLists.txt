# Beside the other tests, from where the shipped folders are found.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

plusone_sources(reader_sources readers)
add_library(fuzz_readers STATIC ${reader_sources})
target_link_libraries(fuzz_readers PUBLIC test_support plusone_analysis)
target_compile_options(fuzz_readers PRIVATE -O0)

plusone_test_program(fuzz findings_test.cpp fuzz_readers)

# Compiled in every build, so that it cannot rot between two runs of scripts/fuzz.
plusone_sources(driver_sources driver)
add_library(fuzz_driver OBJECT ${driver_sources})
target_link_libraries(fuzz_driver PUBLIC fuzz_readers)

if(PLUSONE_FUZZ)
  target_compile_options(fuzz_driver PRIVATE -fno-sanitize=fuzzer-no-link)
  add_executable(fuzzer $<TARGET_OBJECTS:fuzz_driver>)
  target_link_libraries(fuzzer PRIVATE fuzz_readers)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  target_compile_options(fuzz_driver PRIVATE -O0)
endif()
