# Run by CPack on the staged tree: adds what Debian's policy asks of every package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/plusone/changelog"
  "plusone (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Built from the project's sources, whose git history lists the changes.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/copyright" "${share}/doc/plusone/copyright")
file(CHMOD "${share}/doc/plusone/changelog" "${share}/doc/plusone/copyright"
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n "${share}/doc/plusone/changelog" "${share}/man/man1/plusone.1"
  COMMAND_ERROR_IS_FATAL ANY)
