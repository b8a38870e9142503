if(WIN32)
  add_subdirectory(windows)
  return()
endif()

# The installed tree, and the Debian package of it. The folders are fixed, not those of
# GNUInstallDirs: the program finds its files at ../share/plusone, so the tree can be moved.
set(root "${PROJECT_SOURCE_DIR}")

install(TARGETS plusone DESTINATION bin)
# Keeps the way to a library outside the system's folders, as conda-forge's Dear ImGui is.
set_target_properties(plusone PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(DIRECTORY "${root}/assets" "${root}/shaders" DESTINATION share/plusone)

# For `plusone study page`. scripts/package builds it first.
install(FILES "${root}/build/web/plusone.html" DESTINATION share/plusone/web OPTIONAL)

install(FILES plusone.desktop DESTINATION share/applications)
install(FILES plusone.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES "${root}/assets/icon.png" DESTINATION share/icons/hicolor/128x128/apps
  RENAME plusone.png)

# The manual, laid out as in the checkout so that its links hold.
install(FILES plusone.1 DESTINATION share/man/man1)
install(FILES "${root}/README.md" DESTINATION share/doc/plusone)
install(DIRECTORY "${root}/docs" DESTINATION share/doc/plusone)
install(FILES "${root}/third_party/README.md" DESTINATION share/doc/plusone/third_party)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME plusone)
set(CPACK_PACKAGE_CONTACT
  "Plusone maintainers <maintainers@users.noreply.plusone.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time 2D combat prototype about timing")
set(CPACK_PACKAGE_DESCRIPTION
"Plusone is a game and a designer's tool for one mechanic, the N+1 combo:
a skill pressed late in a chain's last stun extends the chain by one hit.
Presses are judged to the microsecond, every figure can be tuned during
play, and sessions can be recorded, replayed, analysed and simulated.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian_files.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while the program runs, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libgl1, libegl1")
# Under X11, SDL shows no message box without these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xfonts-base")
# For titles and file names in Chinese, Japanese and Korean.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei")
include(CPack)
