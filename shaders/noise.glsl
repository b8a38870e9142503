#version 330 core
// The start of every shader that paints a texture.

// From 1 at `low` to 0 at `high`. GLSL leaves smoothstep undefined when its edges are reversed.
float smoothstep_down(float low, float high, float x) {
  return 1.0 - smoothstep(0.0, 1.0, (x - low) / (high - low));
}

// GLSL leaves the angle of the zero vector undefined.
float angle_of(vec2 v) {
  return v == vec2(0.0) ? 0.0 : atan(v.y, v.x);
}

float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(floor(cell)) + 4096);
  uint mixed = bits.x * 0x9E3779B1u + bits.y * 0x85EBCA77u;
  mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6Du;
  return float(int((mixed ^ (mixed >> 13)) & 0xFFFFu)) / 65536.0;
}

float noise(vec2 p) {
  vec2 t = smoothstep(0.0, 1.0, fract(p));
  return mix(mix(hash(p), hash(p + vec2(1, 0)), t.x),
             mix(hash(p + vec2(0, 1)), hash(p + vec2(1, 1)), t.x), t.y);
}

float clouds(vec2 p) {
  return 0.57 * noise(p) + 0.29 * noise(p * 2.1 + 7.3) + 0.14 * noise(p * 4.3 + 3.1);
}

// 1 where `distance` is negative, fading over `width`.
float inside(float distance, float width) {
  return clamp(0.5 - distance / width, 0.0, 1.0);
}
