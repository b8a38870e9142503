#version 330 core
// A rectangle of a texture that is being painted.

uniform vec2 corners[4];  // the rectangle's low and high corner, then the whole texture's

out vec2 point;

void main() {
  point = mix(corners[0], corners[1], vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = vec4((point - corners[2]) / (corners[3] - corners[2]) * 2.0 - 1.0, 0.0, 1.0);
}
