#version 330 core
// A rounded box with a feathered edge. Discs, lines, ribbons and glows are all cases of it.

noperspective in vec2 local;
noperspective in vec4 color;
noperspective in vec4 detail;  // half size, corner radius, feather

out vec4 result;

void main() {
  vec2 beyond = abs(local) - detail.xy + detail.z;
  float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - detail.z;
  result = color * smoothstep(0.0, 1.0, 0.5 - edge / detail.w);
}
