// One stroke of a view::Drawing, in centimetres with y up. Follows noise.glsl.

const int kMostPoints = 96;
const int kFlat = 0, kMatte = 1, kMetal = 2, kMail = 3, kStraw = 4, kStone = 5, kWood = 6;
const vec2 kToLight = vec2(0.72, 0.69);
const float kInkWidth = 0.95;

uniform vec2 form[kMostPoints];
uniform int form_count;
uniform vec2 mask[kMostPoints];
uniform int mask_count;
uniform float thickness;
uniform vec4 paint;
uniform int finish;
uniform float line_width;
uniform float blur;
uniform float texel;

in vec2 point;
out vec4 result;

// Updates the squared distance to an outline, and the side of it, with one more edge.
void meet_edge(vec2 p, vec2 a, vec2 b, inout float nearest, inout float side) {
  vec2 edge = b - a;
  vec2 to = p - a;
  vec2 gap = to - edge * clamp(dot(to, edge) / max(dot(edge, edge), 1e-8), 0.0, 1.0);
  nearest = min(nearest, dot(gap, gap));
  bool crosses = (a.y > p.y) != (b.y > p.y) && (edge.x * to.y > edge.y * to.x) == (edge.y > 0.0);
  side = crosses ? -side : side;
}

// Signed distances to the form: from here, from a step away from the light, and from one towards it.
vec3 form_distances() {
  vec2 away = point - kToLight * thickness * 0.62;
  vec2 towards = point + kToLight * min(thickness * 0.3, 1.7);
  vec3 nearest = vec3(1e9);
  vec3 side = vec3(1.0);
  vec2 a = form[max(form_count - 1, 0)];
  for (int i = 0; i < form_count; ++i) {
    vec2 b = form[i];
    meet_edge(point, a, b, nearest.x, side.x);
    meet_edge(away, a, b, nearest.y, side.y);
    meet_edge(towards, a, b, nearest.z, side.z);
    a = b;
  }
  return sqrt(nearest) * side;
}

float mask_distance() {
  bool is_line = line_width > 0.0;
  float nearest = 1e9;
  float side = 1.0;
  vec2 a = mask[is_line ? 0 : max(mask_count - 1, 0)];
  for (int i = 0; i < mask_count; ++i) {
    vec2 b = mask[i];
    meet_edge(point, a, b, nearest, side);
    a = b;
  }
  return is_line ? sqrt(nearest) - line_width / 2.0 : sqrt(nearest) * side;
}

float grain() {
  if (finish == kMail) {
    vec2 link = point / vec2(3.0, 2.4);
    link.x += 0.5 * floor(link.y);
    return 1.16 - 0.62 * smoothstep(0.25, 0.7, length(fract(link) - vec2(0.5, 0.7)));
  }
  vec2 scale = vec2(0.3);
  float depth = 0.06;
  if (finish == kStraw) { scale = vec2(1.1, 0.07); depth = 0.5; }
  if (finish == kWood) { scale = vec2(0.6, 0.04); depth = 0.24; }
  if (finish == kStone) { scale = vec2(0.22); depth = 0.3; }
  return 1.0 + depth * (noise(point * scale) - 0.5);
}

vec3 lit(vec3 base, vec3 distances) {
  if (finish == kFlat) return base;
  base *= grain();
  float depth = distances.y / max(thickness, 0.1);
  vec3 shadow = base * vec3(0.6, 0.56, 0.7);
  vec3 color = mix(base * (1.0 - 0.1 * depth), shadow, smoothstep(-0.1, 0.1, depth));
  color *= 1.0 - 0.2 * smoothstep(0.1, 0.7, depth);
  float rim = smoothstep(-0.4, 0.4, distances.z);
  if (finish == kMetal) {
    float gleam = smoothstep_down(0.06, 0.16, abs(depth + 0.6));
    return color + paint.a * (0.2 * gleam + 0.3 * rim) * vec3(1.0, 0.98, 0.92);
  }
  return color + rim * (base * 0.2 + paint.a * vec3(0.11, 0.08, 0.03));
}

void main() {
  float coverage = mask_count > 0 ? inside(mask_distance(), texel + 2.0 * blur) : 1.0;
  if (blur > 0.0) coverage = smoothstep(0.0, 1.0, coverage);
  if (form_count == 0) {
    result = paint * coverage;
    return;
  }
  vec3 distances = form_distances();
  vec4 surface = vec4(min(lit(paint.rgb, distances), paint.a), paint.a);
  float within = inside(distances.x, texel);
  if (mask_count > 0) {
    result = surface * within * coverage;
    return;
  }
  vec4 ink = vec4(paint.rgb * 0.13 + vec3(0.05, 0.03, 0.06), 1.0);
  result = mix(ink, surface, within) * inside(distances.x - kInkWidth, texel);
}
