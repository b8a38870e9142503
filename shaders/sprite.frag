#version 330 core
// A tinted sprite or glyph.

noperspective in vec2 local;
flat in vec4 tint;

uniform sampler2D image;

out vec4 result;

void main() {
  result = texture(image, local) * tint;
}
