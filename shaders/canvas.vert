#version 330 core
// The vertices of a view::Canvas, in pixels with y down.

layout(location = 0) in vec2 vertex_position;
layout(location = 1) in vec2 vertex_local;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec4 vertex_detail;

uniform vec2 screen_size;

noperspective out vec2 local;
noperspective out vec4 color;
noperspective out vec4 detail;
// The same for a sprite, where they do not vary. A software renderer is faster for knowing it.
flat out vec4 tint;
flat out vec4 wash;

void main() {
  local = vertex_local;
  color = tint = vertex_color;
  detail = wash = vertex_detail;
  gl_Position = vec4((vertex_position / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
