// What every backdrop shares. Follows noise.glsl; the backdrop's own file defines the two colours.

uniform vec2 corners[4];
uniform vec2 eye;  // distance and height, as in view::Stage
uniform vec2 field;  // half of the floor that fighters can reach
uniform float wall_depth;
uniform vec2 wall_view[2];  // the corners of the whole picture, on the wall
uniform vec2 props_view[2];  // and those of `props`
uniform bool on_floor;
uniform sampler2D props;

in vec2 point;  // metres at depth 0, y up
out vec4 result;

// Metres from the middle of the wall's foot.
vec3 wall_color(vec2 p);
// Metres from the middle of the floor, y towards the eye.
vec3 floor_color(vec2 p);

const float kEdge = 0.016;  // about a texel

// The wall is painted in tiles, and finds props only within 0.1 m of its own point.
vec4 props_at(vec2 p) {
  return textureLod(props, (p - props_view[0]) / (props_view[1] - props_view[0]), 0.0);
}

// The distance to the nearest multiple of `period`.
float to_grid(float x, float period) {
  return abs(fract(x / period + 0.5) - 0.5) * period;
}

float between(float x, float low, float high) {
  return inside(max(low - x, x - high), kEdge);
}

float falloff(vec2 offset, vec2 radii) {
  vec2 scaled = offset / radii;
  return 1.0 / (1.0 + dot(scaled, scaled));
}

void main() {
  vec3 color;
  if (on_floor) {
    float scale = 1.0 - point.y / eye.y;
    color = floor_color(vec2(point.x / scale, eye.x - eye.x / scale));
  } else {
    color = wall_color(mix(wall_view[0], wall_view[1],
                           (point - corners[2]) / (corners[3] - corners[2])));
  }
  result = vec4(color + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
