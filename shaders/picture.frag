#version 330 core
// A plain copy. It covers the whole screen, so any work added here shows on a software renderer.

in vec2 local;

uniform sampler2D image;

out vec4 result;

void main() {
  result = texture(image, local);
}
