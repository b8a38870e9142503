# The CMake toolchain for 64-bit Windows. Of MinGW's two variants, only posix has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
find_program(CMAKE_C_COMPILER NAMES x86_64-w64-mingw32-gcc-posix x86_64-w64-mingw32-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++ REQUIRED)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Joined files have more sections than an ordinary object file can number.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# For Windows, GCC trusts an inline function to spare the registers that its own copy spares. The
# linker may keep another file's copy, and the program then crashes.
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-ipa-ra")
# The stack is as large as on Linux, so that the same input fits.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--stack,8388608")
