// The sky and the ground of the camp, in camp units with y up. Follows noise.glsl.

uniform float land;  // 0 to 3: the grass is tamed and the paths are paved as it grows

in vec2 point;
out vec4 result;

const float kHorizon = 452.0;
const vec3 kHaze = vec3(0.84, 0.9, 0.88);
const vec2 kFire = vec2(462.0, 218.0);

vec3 ridge(vec3 behind, vec2 p, float foot, float height, float width, vec3 color) {
  float x = p.x / width + foot;
  float top = foot + height * (0.7 * noise(vec2(x, 0.0)) + 0.6 * abs(fract(x * 1.3) - 0.5) +
                               0.08 * noise(vec2(x * 9.0, 4.0)));
  float haze_line = kHorizon - 30.0;
  float clear = smoothstep(0.0, 1.0, (p.y - haze_line) / (top - haze_line));
  return mix(behind, mix(kHaze, color, clear), inside(p.y - top, 1.5));
}

vec3 sky(vec2 p) {
  vec3 color = mix(kHaze, vec3(0.3, 0.56, 0.88), smoothstep(20.0, 228.0, p.y - kHorizon));
  float cloud = clouds(p / vec2(150.0, 48.0)) - abs(p.y - 590.0) / 420.0;
  color = mix(color, vec3(1.0, 0.98, 0.96), 0.85 * smoothstep(0.48, 0.53, cloud));
  color = ridge(color, p, 490.0, 105.0, 230.0, vec3(0.5, 0.62, 0.8));
  return ridge(color, p, 462.0, 62.0, 310.0, vec3(0.36, 0.58, 0.52));
}

// The distance to a path from the fire.
float spoke(vec2 p, vec2 end) {
  vec2 way = end - kFire;
  vec2 off = p - kFire - way * clamp(dot(p - kFire, way) / dot(way, way), 0.0, 1.0);
  return length(off * vec2(0.7, 1.0));
}

float to_paths(vec2 p) {
  p.y += 7.0 * sin(p.x / 46.0);
  float d = length((p - kFire) * vec2(0.46, 1.0)) - 40.0;
  d = min(d, min(spoke(p, vec2(446.0, 300.0 + 22.0 * land)), spoke(p, vec2(830.0, 196.0))));
  d = min(d, min(spoke(p, vec2(450.0, -200.0)), spoke(p, vec2(300.0 - 80.0 * land, 244.0))));
  return min(d, min(spoke(p, vec2(620.0, 318.0)), length((p - vec2(720.0, 318.0)) * vec2(0.12, 1.0)) - 4.0));
}

vec3 ground(vec2 p) {
  float patches = clouds(p / vec2(120.0, 60.0));
  vec3 grass = mix(vec3(0.3, 0.5, 0.24), vec3(0.52, 0.69, 0.28), patches + 0.06 * land);
  vec2 tuft = vec2(p.x / 3.0 + 0.3 * fract(p.y / 9.0), p.y / 9.0 + 3.0 * hash(vec2(p.x / 9.0, 1.0)));
  float blade = inside(fract(tuft.y) - hash(tuft) * (1.0 - 2.0 * abs(fract(tuft.x) - 0.5)), 0.2);
  grass *= 0.97 + (0.24 - 0.04 * land) * blade * fract(tuft.y) * 2.0 - 0.05 * blade;
  vec2 bed = p / vec2(17.0, 13.0);
  float flower = step(hash(bed), 1.3 * (patches - 0.5) + 0.02 * land) *
                 inside(length(fract(bed) - 0.25 - 0.5 * vec2(hash(bed + 9.0), hash(bed + 5.0))) - 0.11, 0.08);
  grass = mix(grass, mix(vec3(1.0, 0.98, 0.9), vec3(1.0, 0.76, 0.3), step(0.5, hash(bed + 3.0))), flower);

  vec3 earth = mix(vec3(0.64, 0.5, 0.33), vec3(0.77, 0.64, 0.43), noise(p / vec2(40.0, 12.0)));
  earth *= 0.96 + 0.08 * noise(p / 2.0);
  vec2 cobble = p / vec2(13.0, 7.5);
  cobble.x += hash(vec2(0.0, cobble.y));
  float stone = inside(length(pow(abs(fract(cobble) - 0.5) * 2.0, vec2(1.7))) - 0.78, 0.3);
  earth = mix(earth, vec3(0.76, 0.73, 0.68) * (0.88 + 0.18 * hash(cobble)), stone * step(hash(cobble + 7.0), 0.5 * (land - 1.0)));
  float path = inside(to_paths(p) - 8.0 - 1.5 * land + 9.0 * (noise(p / 14.0) - 0.5) + 3.0 * blade, 2.5);

  vec2 off = (p - vec2(450.0, 200.0)) / vec2(620.0, 380.0);
  return mix(grass, earth, path) * (1.06 - 0.34 * smoothstep(0.35, 1.3, dot(off, off)));
}

void main() {
  vec3 color = point.y > kHorizon ? sky(point) : ground(point);
  result = vec4(color + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
