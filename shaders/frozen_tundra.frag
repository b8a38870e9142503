// Snowfields and a frozen lake under the aurora. Follows landscape.glsl.

const vec3 kHaze = vec3(0.36, 0.52, 0.68);
const vec3 kSnow = vec3(0.62, 0.72, 0.86);

vec3 aurora(vec2 p, float level) {
  float above = p.y - level - 0.5 * sin(p.x * 0.5 + level * 2.0) - 0.5 * rolling(p.x * 0.6 + level);
  float rays = 0.55 + 0.3 * rolling(p.x * 7.0 + p.y * 0.8) + 0.15 * rolling(p.x * 23.0 + p.y * 2.6);
  float curtain = smoothstep(-0.12, 0.1, above) * exp(-max(above, 0.0) * 1.5 / rays);
  return mix(vec3(0.15, 0.9, 0.55), vec3(0.6, 0.25, 0.9), smoothstep(0.1, 1.3, above)) * curtain * rays;
}

vec3 snowdrift(vec3 behind, vec2 p, float top) {
  return mix(behind, kSnow * mix(1.08, 0.8, smoothstep(0.0, 0.4, top - p.y)), below(p.y, top));
}

vec3 wall_color(vec2 p) {
  vec3 color = mix(kHaze, vec3(0.04, 0.07, 0.2), smoothstep(0.3, 3.6, p.y));
  color += specks(p * 5.0, 0.16, 0.07) * smoothstep(1.5, 3.5, p.y) * 0.8;
  color += 0.8 * aurora(p, 1.8) + 0.5 * aurora(p, 3.9);
  color = mountains(color, p, 4.4, 2.3, 0.7, vec3(0.3, 0.4, 0.6), kHaze);
  color = mix(color, kHaze * 0.72, firs(p - vec2(0.0, 0.3), 0.26, 0.6) * smoothstep(0.4, 0.5, rolling(p.x * 0.5)));
  color = snowdrift(color, p, 0.35 + 0.3 * rolling(p.x * 0.4));
  color = snowdrift(color, p, 0.1 + 0.28 * rolling(p.x * 0.55 + 7.0));
  color = with_props(color, p, vec3(0.72, 0.82, 0.96), kHaze, 0.14);
  return mix(color, kSnow * 0.84, below(p.y, 0.12 * rolling(p.x * 1.6)));
}

vec3 floor_color(vec2 p) {
  float drift = clouds(p * vec2(0.45, 0.9));
  float ridges = fract(drift * 5.0 + p.y * 0.4);
  vec3 snow = kSnow * (0.98 + 0.08 * ridges * smoothstep_down(0.88, 1.0, ridges) + 0.12 * drift);
  snow += 0.3 * specks(p * vec2(9.0, 5.0), 0.07, 0.12);
  vec2 plate = slabs(p * 0.6 + 0.25 * noise(p * 2.0));
  vec3 ice = vec3(0.33, 0.53, 0.7) * (0.92 + 0.14 * plate.y) + 0.2 * smoothstep_down(0.0, 0.025, plate.x);
  ice += vec3(0.03, 0.15, 0.08) * rolling(p.x * 1.4);
  float shore = length(p / vec2(6.5, 2.7)) + 0.9 * (drift - 0.5) - 1.0;
  ice = mix(ice, snow, 0.7 * smoothstep(-0.35, 0.0, shore) * noise(p * vec2(1.5, 9.0)));
  return mix(snow, ice, inside(shore, 0.02)) * limelight(p);
}
