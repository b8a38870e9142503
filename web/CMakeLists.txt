# Links the game into one HTML file. Each .js file here is a library of functions that C++ calls.
# Those in shell/ are plain scripts, which run first, in the order of their names.
file(GLOB libraries CONFIGURE_DEPENDS *.js)
file(GLOB scripts CONFIGURE_DEPENDS shell/*.js)
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/assets/*" "${PROJECT_SOURCE_DIR}/shaders/*")

file(READ "${PROJECT_SOURCE_DIR}/packaging/plusone.svg" icon HEX)
string(REGEX REPLACE "(..)" "%\\1" icon "${icon}")
configure_file(shell/page.html page.html @ONLY)

# These have no hot loop, and are most of the code.
foreach(layer wording io replay ui client cli)
  target_compile_options(plusone_${layer} PRIVATE -Oz)
endforeach()
foreach(layer analysis view)
  target_compile_options(plusone_${layer} PRIVATE -Os)
endforeach()

# Boost 1.74 does not know that this C++ library has dropped std::unary_function.
target_compile_definitions(plusone_analysis PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)

set(options
  # The compiler has optimised the code. Doing it again here takes minutes and gains little.
  -O1 -Wl,--compress-relocations,--strip-debug
  -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=8MB
  -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_SDL_IsTextInputActive
  -sEXPORTED_RUNTIME_METHODS=callMain -sFORCE_FILESYSTEM)
foreach(library ${libraries})
  list(APPEND options "--js-library=${library}")
endforeach()
foreach(script ${scripts})
  list(APPEND options "--pre-js=${script}")
endforeach()

function(plusone_embed file place)
  # The option takes a single @ for the end of the file's name.
  string(REPLACE @ @@ file "${file}")
  target_link_options(plusone PRIVATE "--embed-file=${file}@${place}")
endfunction()

plusone_embed("${PROJECT_SOURCE_DIR}/assets" /game/assets)
plusone_embed("${PROJECT_SOURCE_DIR}/shaders" /game/shaders)
foreach(weight Medium Bold ExtraBold)
  find_file(font_${weight} Inter-${weight}.otf REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS "${PLUSONE_SOURCES}/fonts" /usr/share/fonts/opentype/inter)
  plusone_embed("${font_${weight}}" /game/fonts/Inter-${weight}.otf)
endforeach()

function(plusone_embed_licence name file)
  if(EXISTS "${file}")
    file(REAL_PATH "${file}" file)
    plusone_embed("${file}" "/game/licences/${name}")
  else()
    message(WARNING "The page will lack the licence of ${name}: there is no ${file}")
  endif()
endfunction()

foreach(library libsdl2 imgui fmtlib giflib liblbfgs)
  plusone_embed_licence(${library} "${PLUSONE_SOURCES}/${library}/debian/copyright")
endforeach()
foreach(package fonts-inter nlohmann-json3-dev libcli11-dev libpcg-cpp-dev libglm-dev
    libfast-float-dev libstb-dev libeigen3-dev libfccp-dev)
  plusone_embed_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()
# They share one licence, and Boost's own notice is a list of 2 MB.
plusone_embed_licence(boost-and-utfcpp /usr/share/doc/libutfcpp-dev/copyright)
plusone_embed_licence(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
plusone_embed_licence(MPL-2.0 /usr/share/common-licenses/MPL-2.0)
plusone_embed_licence(emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
plusone_embed_licence(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
plusone_embed_licence(libc++ "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")

target_link_options(plusone PRIVATE ${options})
set(packer "${PROJECT_SOURCE_DIR}/scripts/pack-page")
set_target_properties(plusone PROPERTIES SUFFIX .js
  LINK_DEPENDS "${libraries};${scripts};${shipped};${packer};${CMAKE_CURRENT_BINARY_DIR}/page.html")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/plusone.html" DEPENDS plusone
  COMMAND Python3::Interpreter "${packer}" page.html $<TARGET_FILE:plusone>
    "${PROJECT_BINARY_DIR}/plusone.html")
add_custom_target(page ALL DEPENDS "${PROJECT_BINARY_DIR}/plusone.html")
