// A ledge above a sea of cloud, among snowy peaks. Follows landscape.glsl.

const vec3 kHaze = vec3(0.92, 0.82, 0.84);
const vec3 kRock = vec3(0.54, 0.5, 0.51);

vec3 cloud_bank(vec3 behind, vec2 p, float level, float size) {
  float billows = clouds(p * vec2(1.0, 1.7) / size + level * 9.0);
  float depth = level + 0.9 * size * (billows - 0.25) - p.y;
  vec3 color = mix(vec3(1.0, 0.95, 0.92), vec3(0.72, 0.72, 0.88), smoothstep(0.0, 0.75, depth));
  return mix(behind, color, smoothstep(0.0, 0.06, depth));
}

vec3 wall_color(vec2 p) {
  vec3 color = mix(kHaze, vec3(0.2, 0.36, 0.7), smoothstep(1.2, 5.6, p.y));
  color += 0.16 * smoothstep(0.5, 0.85, clouds(vec2(p.x * 0.25, p.y * 2.0 - p.x * 0.25)));
  color = mountains(color, p, 3.6, 3.3, 1.7, vec3(0.56, 0.6, 0.78), kHaze);
  color = cloud_bank(color, p, 0.95, 0.6);
  color = mountains(color, p + vec2(1.5, 0.0), 7.0, 4.4, 2.3, vec3(0.38, 0.41, 0.58), vec3(0.66, 0.66, 0.82));
  color = cloud_bank(cloud_bank(color, p, 0.5, 0.9), p, 0.05, 1.2);
  color = mix(color, kRock * 0.72, below(p.y, 0.04 + 0.2 * jagged(p.x * 2.4)));
  return with_props(color, p, vec3(1.0, 0.97, 0.98), kHaze, 0.08);
}

vec3 floor_color(vec2 p) {
  float drift = clouds(p * 0.6);
  vec2 slab = slabs(p * vec2(0.7, 0.9) + 0.3 * drift);
  vec3 color = kRock * (0.88 + 0.16 * slab.y + 0.1 * noise(p * vec2(9.0, 7.0))) * (0.7 + 0.3 * smoothstep(0.0, 0.05, slab.x));
  color *= 1.0 + 0.25 * specks(p * vec2(4.0, 3.0), 0.15, 0.12);
  color = mix(color, vec3(0.5, 0.52, 0.3), smoothstep_down(0.04, 0.16, slab.x) * smoothstep_down(0.3, 0.45, drift) * min(3.0 * blades(p), 1.0));
  float snow = 0.6 * drift + 0.12 * noise(p * vec2(1.6, 7.0)) + 0.13 * abs(p.y - 0.3) - 0.88;
  color = mix(color * (1.0 - 0.15 * inside(-snow - 0.02, 0.02)), vec3(0.9, 0.92, 1.0) * (0.92 + 0.3 * snow), inside(-snow, 0.01));
  return color * limelight(p) * vec3(1.14, 1.06, 1.0);
}
