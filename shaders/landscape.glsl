// Land, trees and ground for the routes' backdrops. Follows backdrop.glsl.

float below(float y, float top) {
  return inside(y - top, 1.5 * kEdge);
}

// Noise along a line, smooth for hills and straight-edged for crags.
float rolling(float x) {
  return mix(hash(vec2(x, 0.0)), hash(vec2(x + 1.0, 0.0)), smoothstep(0.0, 1.0, fract(x)));
}

float jagged(float x) {
  return mix(hash(vec2(x, 3.0)), hash(vec2(x + 1.0, 3.0)), fract(x));
}

float crags(float x) {
  return 0.62 * to_grid(x + 0.35 * jagged(x * 1.3), 1.0) * 2.0 * (0.5 + 0.5 * rolling(x)) +
         0.26 * jagged(x * 3.1) + 0.08 * jagged(x * 11.0);
}

// A range with a lit face, a shaded face and snow above `snowline`, fading into `haze` at its foot.
vec3 mountains(vec3 behind, vec2 p, float width, float height, float snowline, vec3 rock, vec3 haze) {
  float x = p.x / width + height;
  float top = height * (0.25 + crags(x));
  float face = x + (top - p.y) * 0.09 * (jagged(p.y * 2.2 + x * 2.0) - 0.3);
  float lit = smoothstep(0.0, 0.004, crags(face) - crags(face + 0.05));
  float snow = below(snowline + 0.9 * jagged(p.x * 3.0 + p.y * 2.0) - 0.3 * (top - snowline), p.y);
  vec3 color = mix(rock, vec3(0.97, 0.96, 1.0), snow) * mix(vec3(0.66, 0.72, 0.88), vec3(1.04, 1.0, 0.96), lit);
  return mix(behind, mix(color, haze, 0.2 + 0.75 * smoothstep_down(0.0, 0.75, p.y / height)), below(p.y, top));
}

// 1 inside a row of firs that stands on y = 0.
float firs(vec2 p, float spacing, float height) {
  float cover = below(p.y, 0.12 * height);
  for (int row = 0; row < 2; ++row) {
    float x = p.x / spacing + 0.5 * float(row);
    float tall = height * (0.55 + 0.45 * hash(vec2(x, float(row) + height * 9.0)));
    float down = 1.0 - p.y / tall;
    float half_width = 0.5 * down * (0.68 + 0.32 * fract(down * 6.0));
    cover = max(cover, inside((abs(fract(x) - 0.5) - half_width) * spacing, 1.5 * kEdge) * step(0.0, down));
  }
  return cover;
}

// Heaps of cloud, lit from above.
vec3 cumulus(vec3 behind, vec2 p, float level, vec3 light, vec3 shade) {
  float body = clouds(p * vec2(0.36, 0.9) + level) - 0.3 * abs(p.y - level);
  float upper = smoothstep(-0.45, 0.25, p.y - level + 1.2 * (0.5 - body));
  return mix(behind, mix(shade, light, upper), 0.92 * smoothstep(0.44, 0.47, body));
}

// Slanting shafts of light.
float shafts(vec2 p, float slant) {
  return smoothstep(0.45, 0.95, rolling((p.x - slant * p.y) * 0.9)) * smoothstep(-0.5, 4.0, p.y);
}

// Small round things, one in some of the cells of a grid.
float specks(vec2 p, float share, float radius) {
  vec2 middle = 0.25 + 0.5 * vec2(hash(p + 17.0), hash(p + 53.0));
  return step(hash(p), share) * inside(length(fract(p) - middle) - radius, 0.6 * radius);
}

// Irregular slabs: the distance to the nearest joint, and a number for the slab.
vec2 slabs(vec2 p) {
  vec3 nearest = vec3(9.0, 9.0, 0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
    float id = hash(cell);
    float d = distance(p, cell + vec2(id, fract(id * 61.0)));
    nearest = d < nearest.x ? vec3(d, nearest.x, id) : vec3(nearest.x, min(nearest.y, d), nearest.z);
  }
  return vec2(nearest.y - nearest.x, nearest.z);
}

// Rows of blades that stand up from the floor: 0 between them, and up to 1 at their tips.
float blades(vec2 p) {
  float row = p.y * 2.6 + 2.0 * rolling(p.x * 1.7);
  float x = p.x * 15.0 + 7.3 * floor(row) + fract(row);
  float rise = 1.0 - fract(row);
  float tall = hash(vec2(x, row)) * (1.0 - 2.0 * abs(fract(x) - 0.5));
  return inside(rise - tall, 0.15) * (0.25 + rise);
}

// 1 on a trail that winds along the middle of the floor.
float trail(vec2 p, float half_width) {
  float off = abs(p.y - 0.3 - 0.55 * sin(p.x * 0.42)) - half_width;
  return inside(off + 0.9 * (noise(p * vec2(1.3, 1.8)) - 0.5) + 0.5 * blades(p), 0.12);
}

// Draws the eye to the middle of the floor.
float limelight(vec2 p) {
  return 0.62 + 0.42 * falloff(p, vec2(8.0, 4.0));
}

vec3 with_props(vec3 behind, vec2 p, vec3 light, vec3 haze, float thickness) {
  vec4 prop = props_at(p);
  return behind * (1.0 - prop.a) + mix(prop.rgb * light, haze * prop.a, thickness);
}
