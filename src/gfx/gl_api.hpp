// The functions of OpenGL. Use only those that OpenGL 3.3 and OpenGL ES 3.0 (WebGL 2) both have.
#pragma once

#ifdef PLUSONE_WEB
#include <GLES3/gl3.h>
#elif defined(PLUSONE_WIN32)
#include <glad/gl.h>
#else
#include <epoxy/gl.h>
#endif
