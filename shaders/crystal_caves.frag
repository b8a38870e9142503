// A cavern around a still lake, lit by its crystals. Follows landscape.glsl.

const vec3 kDeep = vec3(0.16, 0.3, 0.5);
const vec3 kRock = vec3(0.2, 0.16, 0.33);

// The large crystals stand every 4 m, as in view/stage/wilds.cpp, and alternate in colour.
vec3 crystal_light(float x, float away) {
  return vec3(0.2, 0.7, 0.9) * falloff(vec2(to_grid(x - 4.0, 8.0), away), vec2(1.3)) +
         vec3(0.8, 0.3, 0.8) * falloff(vec2(to_grid(x, 8.0), away), vec2(1.3)) * smoothstep(3.0, 5.0, abs(x));
}

// Spikes of dripstone along an edge.
float dripstone(float x) {
  float spike = 1.0 - 2.0 * abs(fract(x) - 0.5);
  return spike * spike * hash(vec2(x, 8.0)) + 0.25 * jagged(x * 0.6) + 0.04 * jagged(x * 9.0);
}

float cave_layer(vec2 p, float roof, float size) {
  float hanging = roof - 1.5 * size * dripstone(p.x / size * 1.4 + roof);
  return max(below(hanging, p.y), below(p.y, 1.3 * size * dripstone(p.x / size + 31.0 * roof) + 1.1 - size));
}

vec3 wall_color(vec2 p) {
  vec3 color = kDeep + vec3(0.2, 0.42, 0.42) * falloff(p - vec2(0.0, 1.4), vec2(3.0, 1.6));
  color = mix(color, mix(color, kRock, 0.3), cave_layer(p, 2.9, 0.6));
  float ripples = smoothstep(0.5, 0.8, noise(p * vec2(1.6, 30.0)));
  color = mix(color, vec3(0.16, 0.44, 0.6) + vec3(0.2, 0.3, 0.25) * ripples * falloff(vec2(p.x, 0.0), vec2(3.0)), below(p.y, 0.62));
  color = mix(color, mix(kDeep, kRock, 0.6), cave_layer(p + vec2(0.0, 0.12), 3.8, 1.0));
  vec2 facet = slabs(p * vec2(1.1, 0.7));
  vec3 rock = kRock * (0.55 + 0.3 * facet.y) * (0.8 + 0.2 * smoothstep(0.0, 0.06, facet.x));
  rock += vec3(0.4, 0.9, 1.0) * specks(p * 3.5, 0.1, 0.08);
  float arch = 4.9 - 0.035 * min(p.x * p.x, 50.0) - 1.7 * dripstone(p.x * 1.1);
  color = mix(color, rock, max(below(arch, p.y), below(p.y, 0.06 + 0.3 * dripstone(p.x * 2.0))));
  color += 0.3 * crystal_light(p.x, p.y - 0.9) + vec3(0.03, 0.08, 0.09) * shafts(p, -0.25);
  return with_props(color, p, vec3(1.0), kDeep, 0.12);
}

vec3 floor_color(vec2 p) {
  float damp = clouds(p * 0.55);
  vec2 slab = slabs(p * vec2(0.8, 1.0));
  vec3 color = vec3(0.25, 0.22, 0.38) * (0.82 + 0.24 * slab.y + 0.12 * noise(p * 8.0)) * (0.66 + 0.34 * smoothstep(0.0, 0.06, slab.x));
  color += vec3(0.1, 0.4, 0.5) * smoothstep_down(0.0, 0.04, slab.x) * smoothstep_down(0.25, 0.42, damp);
  float pool = inside(1.08 - damp - 0.09 * abs(p.y), 0.012);
  color = mix(color, kDeep * (0.8 + 0.5 * smoothstep(0.5, 0.8, noise(p * vec2(1.5, 12.0)))), pool);
  color += vec3(0.4, 0.6, 0.7) * specks(p * vec2(3.0, 2.0), 0.06, 0.06);
  return color * limelight(p) * (0.6 + 0.5 * smoothstep(0.0, 1.5, p.y - wall_depth)) + 0.3 * crystal_light(p.x, 0.7 * (p.y - wall_depth));
}
