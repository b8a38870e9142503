// Old trees in mist under a full moon. Follows landscape.glsl.

const vec3 kMist = vec3(0.2, 0.32, 0.42);
const vec3 kMoon = vec3(0.82, 0.92, 1.0);

float trunks(vec2 p, float spacing, float girth) {
  float id = hash(vec2(p.x / spacing, spacing * 7.0));
  float x = (fract(p.x / spacing) - 0.5) * spacing + 0.12 * spacing * sin(p.y * (0.5 + id) + id * 40.0);
  float width = girth * (0.6 + 0.6 * id) * (1.0 + 1.2 * exp(-2.0 * p.y));
  float fork = p.y - 1.6 - 2.0 * id;
  float bough = abs(x * sign(id - 0.5) - 0.45 * fork) - 0.4 * girth * (1.0 - fork / (0.8 * spacing));
  return max(inside(abs(x) - width, 0.03), inside(bough, 0.03) * step(0.0, fork));
}

vec3 wall_color(vec2 p) {
  vec2 to_moon = p - vec2(1.25, 2.6);
  vec3 color = mix(kMist, vec3(0.07, 0.1, 0.22), smoothstep(0.5, 5.0, p.y));
  color += kMoon * 0.34 * falloff(to_moon, vec2(1.6));
  color = mix(color, kMoon * (1.02 - 0.16 * smoothstep(0.45, 0.6, clouds(to_moon * 2.6))), inside(length(to_moon) - 0.72, 0.03));
  float glade = smoothstep(0.9, 1.1, abs(to_moon.x));
  color = mix(color, kMist * 0.95, 0.8 * firs(p, 0.7, 2.1));
  color = mix(color, kMist * 0.72, 0.8 * glade * trunks(p, 1.1, 0.07));
  color = mix(color, kMist * 0.46, trunks(p + vec2(0.05, 0.0), 2.6, 0.15) * step(1.3, abs(to_moon.x)));
  color = mix(color, kMist * 1.25, 0.75 * smoothstep_down(0.0, 1.5, p.y) * clouds(p * vec2(0.5, 2.0)));
  color = mix(color, vec3(0.07, 0.13, 0.17), below(p.y, 0.15 + 0.3 * rolling(p.x * 2.0) + 0.12 * jagged(p.x * 16.0)));
  // Eyes in the undergrowth.
  vec2 lair = vec2(abs(to_grid(p.x + 2.0, 5.3)) - 0.07, p.y - 0.85);
  color += vec3(1.0, 0.8, 0.25) * inside(length(lair * vec2(1.0, 2.0) - vec2(0.0, 0.6 * lair.x)) - 0.035, 0.02);
  color = with_props(color, p, vec3(0.8, 0.9, 1.0), kMist, 0.1);
  float canopy = p.y - 5.0 + 1.7 * clouds(p * 1.3) - 0.9 * falloff(to_moon, vec2(2.5));
  color = mix(color, vec3(0.04, 0.08, 0.12) * (1.0 + 0.7 * noise(p * 5.0)), inside(0.4 - canopy, 0.04));
  color += kMoon * 0.06 * shafts(p, 0.35);
  return mix(color, vec3(0.08, 0.14, 0.17), below(p.y, 0.12 * jagged(p.x * 26.0)));
}

vec3 floor_color(vec2 p) {
  vec3 moss = vec3(0.13, 0.24, 0.25) * (0.75 + 0.5 * clouds(p * 0.9)) * (0.9 + 0.5 * blades(p));
  vec3 earth = vec3(0.24, 0.25, 0.32) * (0.82 + 0.3 * clouds(p * 1.7));
  earth = mix(earth, vec3(0.36, 0.27, 0.3), specks(p * vec2(4.0, 3.2), 0.22, 0.16));
  float moonlit = smoothstep(0.35, 0.65, noise(p * vec2(0.9, 1.2))) * falloff(p, vec2(6.0, 3.5));
  vec3 color = mix(moss, earth, trail(p, 1.7)) * (limelight(p) + 0.45 * moonlit);
  return mix(color, kMist, 0.5 * smoothstep_down(0.8, 3.0, p.y - wall_depth) * smoothstep(0.0, 0.8, p.y - wall_depth) * noise(p * vec2(0.5, 1.4)));
}
