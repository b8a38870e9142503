#version 330 core
// One colour over a large area.

in vec4 color;

out vec4 result;

void main() {
  result = color;
}
