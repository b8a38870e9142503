# The two programs for Windows, and the zip file of them.
set(root "${PROJECT_SOURCE_DIR}")

configure_file(plusone.rc.in plusone.rc @ONLY)
add_library(windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/plusone.rc")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/plusone.rc" PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_SOURCE_DIR}/plusone.manifest;${CMAKE_CURRENT_SOURCE_DIR}/plusone.ico")
target_link_options(windows_resources INTERFACE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)

# src/os/win32_utf8_paths.cpp says why.
if(MINGW)
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_link_options(plusone_os INTERFACE "LINKER:--wrap=${widen},--undefined=__wrap_${widen}")
endif()

# A program either opens a console when it is double-clicked, or is not waited for in a terminal.
# So it is linked twice. A terminal that is given "plusone" prefers plusone.com to plusone.exe.
set_target_properties(plusone PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(plusone PRIVATE windows_resources)
target_link_options(plusone PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
add_executable(plusone_console "${root}/src/cli/main.cpp")
target_link_libraries(plusone_console PRIVATE plusone_cli windows_resources)
set_target_properties(plusone_console PROPERTIES OUTPUT_NAME plusone SUFFIX .com
  PDB_NAME plusone_console ARCHIVE_OUTPUT_NAME plusone_console
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# No Windows shell expands *.jsonl, so the C library's start-up code is asked to.
foreach(program plusone plusone_console)
  target_link_options(${program} PRIVATE $<IF:$<BOOL:${MSVC}>,setargv.obj,-l:CRT_glob.o>)
endforeach()

install(TARGETS plusone plusone_console RUNTIME DESTINATION .)
install(DIRECTORY "${root}/assets" "${root}/shaders" DESTINATION .)
# For `plusone study page`. scripts/package builds it first.
install(FILES "${root}/build/web/plusone.html" DESTINATION web OPTIONAL)
configure_file(README.txt README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/README.txt" DESTINATION .)

# The manual, laid out as in the checkout so that its links hold.
install(FILES "${root}/README.md" DESTINATION manual)
install(DIRECTORY "${root}/docs" DESTINATION manual)
install(FILES "${root}/third_party/README.md" DESTINATION manual/third_party)

# The font and the notices come from Debian's packages, which a build on Windows does not have.
if(CMAKE_CROSSCOMPILING)
  foreach(weight Medium Bold ExtraBold)
    install(FILES /usr/share/fonts/opentype/inter/Inter-${weight}.otf DESTINATION fonts)
  endforeach()
  foreach(library libsdl2 imgui fmtlib giflib liblbfgs)
    install(FILES "${PLUSONE_SOURCES}/${library}/debian/copyright" DESTINATION licences
      RENAME ${library}.txt)
  endforeach()
  file(GLOB boost RELATIVE /usr/share/doc /usr/share/doc/libboost[0-9]*[0-9]-dev)
  foreach(package fonts-inter nlohmann-json3-dev libcli11-dev ${boost} libpcg-cpp-dev libglm-dev
      libutfcpp-dev libfast-float-dev libstb-dev libeigen3-dev libfccp-dev python3-glad
      mingw-w64-common gcc-mingw-w64-base)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION licences RENAME ${package}.txt)
  endforeach()
  # Those notices refer to these by name.
  foreach(licence Apache-2.0 GPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
  endforeach()
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME plusone)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
include(CPack)
