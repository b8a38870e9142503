// A wooded valley with a lake, in late golden light. Follows landscape.glsl.

const vec3 kHaze = vec3(0.95, 0.8, 0.58);
const vec3 kMoss = vec3(0.3, 0.42, 0.22);
const vec3 kSun = vec3(1.0, 0.8, 0.42);

vec3 wall_color(vec2 p) {
  vec3 color = mix(kHaze, vec3(0.3, 0.54, 0.62), smoothstep(1.8, 6.0, p.y));
  vec2 to_sun = p - vec2(2.2, 3.0);
  color += kSun * 0.4 * falloff(to_sun, vec2(1.1)) + inside(length(to_sun) - 0.3, 0.08);
  color = mountains(color, p, 6.5, 3.5, 2.5, vec3(0.46, 0.52, 0.6), kHaze * 0.92);
  float sides = 0.3 * (sqrt(p.x * p.x + 2.0) - 1.4);
  color = mix(color, vec3(0.52, 0.62, 0.52), firs(p - vec2(0.0, 0.95 + 0.8 * sides), 0.24, 0.5));
  float glitter = smoothstep(0.55, 0.8, noise(p * vec2(2.5, 34.0))) * falloff(vec2(p.x - 1.6, 0.0), vec2(1.4));
  color = mix(color, mix(vec3(0.36, 0.56, 0.58), kHaze, 0.7 * p.y) + 0.4 * glitter, below(p.y, 0.92));
  color = mix(color, vec3(0.3, 0.47, 0.42), firs(p - vec2(0.0, 2.2 * min(sides, 0.6) - 0.75), 0.5, 1.15));
  color = mix(color, kMoss * 0.8, below(p.y, 0.16 + 0.12 * jagged(p.x * 18.0)));
  color = with_props(color, p, vec3(1.0, 0.96, 0.86), kHaze * 0.8, 0.1);
  color += kSun * 0.13 * shafts(p, 0.7);
  return mix(color, kMoss * 0.66, below(p.y, 0.12 * jagged(p.x * 26.0)));
}

vec3 floor_color(vec2 p) {
  vec3 moss = kMoss * (0.8 + 0.5 * clouds(p * 0.8)) * (0.92 + 0.32 * blades(p));
  float needles = max(smoothstep(0.72, 0.85, noise(vec2(p.x * 7.0 + p.y * 5.0, p.y * 26.0))),
                      smoothstep(0.72, 0.85, noise(vec2(p.x * 30.0 - p.y * 16.0, p.y * 5.0))));
  vec3 earth = mix(vec3(0.46, 0.33, 0.24), vec3(0.6, 0.42, 0.26), 0.4 * needles + 0.6 * noise(p * 1.2));
  earth *= 1.0 - 0.35 * specks(p * vec2(2.0, 1.5), 0.14, 0.1);
  float sunlit = smoothstep(0.3, 0.62, rolling((p.x + 0.8 * p.y) * 0.75) + 0.25 * (noise(p * 2.6) - 0.5));
  return mix(moss, earth, trail(p, 1.9)) * mix(vec3(0.82, 0.88, 0.96), vec3(1.2, 1.1, 0.88), sunlit) * limelight(p);
}
