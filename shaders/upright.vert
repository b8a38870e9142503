#version 330 core
// The screen-sized quads of a view::Canvas. Mesa's software renderer has a fast path for them, but
// only with the default interpolation, which is the slower one for all that canvas.vert draws.

layout(location = 0) in vec2 vertex_position;
layout(location = 1) in vec2 vertex_local;
layout(location = 2) in vec4 vertex_color;

uniform vec2 screen_size;

out vec2 local;
out vec4 color;

void main() {
  local = vertex_local;
  color = vertex_color;
  gl_Position = vec4((vertex_position / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
