// A shelf of basalt in the heart of a volcano. Follows landscape.glsl.

const vec3 kBasalt = vec3(0.2, 0.15, 0.18);
const vec3 kGlow = vec3(1.0, 0.36, 0.1);

vec3 lava(float heat) {
  return mix(mix(vec3(0.55, 0.08, 0.05), kGlow, smoothstep(0.15, 0.5, heat)), vec3(1.0, 0.85, 0.35), smoothstep(0.5, 0.9, heat));
}

vec3 wall_color(vec2 p) {
  float smoke = clouds(p * vec2(0.5, 0.9));
  vec3 color = mix(vec3(0.62, 0.17, 0.08), vec3(0.1, 0.05, 0.09), smoothstep(0.5, 6.0, p.y + 2.4 * (smoke - 0.5)));
  color = mix(color, color * 0.62, below(p.y, 2.2 + 3.4 * crags(p.x * 0.22)));

  float lip = 1.3 + 2.6 * smoothstep(0.8, 3.4, abs(p.x)) + 0.7 * jagged(p.x * 1.3);
  vec2 column = slabs(p * vec2(2.2, 0.4));
  vec3 cliff = kBasalt * (0.6 + 0.5 * column.y) * (0.7 + 0.3 * smoothstep(0.0, 0.1, column.x));
  float from_fall = to_grid(p.x - 3.5, 7.0) + 0.08 * (noise(p * vec2(3.0, 1.5)) - 0.5);
  cliff += kGlow * (0.5 * exp(0.7 - 1.3 * p.y) + 0.3 * exp(-1.5 * from_fall)) * (0.6 + 0.4 * column.y);
  float fall = from_fall - 0.42 + 0.04 * p.y;
  cliff = mix(cliff, lava(0.25 + 0.6 * noise(p * vec2(11.0, 0.8)) - 0.5 * fall), inside(fall, 0.03));
  color = mix(color, cliff, below(p.y, lip));

  float crust = clouds(p * vec2(1.1, 11.0));
  color = mix(color, lava(0.95 - crust + 0.3 * exp(-from_fall)), below(p.y, 0.72 + 0.04 * rolling(p.x * 3.0)));
  color = mix(color, kBasalt * 0.7, below(p.y, 0.06 + 0.26 * jagged(p.x * 2.6)));
  return with_props(color, p, vec3(1.0, 0.85, 0.8), kGlow, 0.14 * exp(-0.6 * p.y));
}

vec3 floor_color(vec2 p) {
  float heat = clouds(p * 0.5) + 0.06 * abs(p.y);
  vec2 slab = slabs(p * vec2(0.75, 0.95) + 0.12 * noise(p * 3.0));
  vec3 color = kBasalt * (1.05 + 0.35 * slab.y + 0.2 * noise(p * 9.0)) * (0.55 + 0.45 * smoothstep(0.0, 0.07, slab.x)) * limelight(p);
  // The cracks burn only towards the edges, where they do not hide a warning on the floor.
  float open = smoothstep(0.52, 0.85, heat);
  color += kGlow * 0.3 * open * exp(-9.0 * slab.x);
  color = mix(color, lava(open * (0.8 - 9.0 * slab.x)), open * inside(slab.x - 0.05 * open, 0.02));
  return color + kGlow * 0.16 * exp(-0.7 * (p.y - wall_depth)) * smoothstep(0.0, 0.5, p.y - wall_depth);
}
