// A timber hall at nightfall, open to the mountains. Follows backdrop.glsl.

const float kBay = 3.0;
const float kLintel = 3.0;
const vec3 kLamp = vec3(1.0, 0.62, 0.3);
const vec3 kMoonlight = vec3(0.42, 0.52, 0.85);
const vec3 kBeam = vec3(0.27, 0.15, 0.1);
const vec2 kMoon = vec2(2.05, 2.4);

// The lanterns hang at 3 m and 9 m on each side.
float lantern_offset(float x) {
  return abs(abs(x) - 6.0) - 3.0;
}

// One layer of flowers, `density` to the metre, thinning away from the bough.
vec3 blossom(vec3 behind, vec2 p, float density, vec3 petal) {
  vec2 cell = mat2(0.8, 0.6, -0.6, 0.8) * p * density;
  vec2 centre = (floor(cell) + 0.5) * mat2(0.8, 0.6, -0.6, 0.8) / density;
  float fullness = falloff(centre - vec2(-2.3, 2.66), vec2(1.9, 0.4)) + 0.4 * noise(centre * 3.0);
  vec2 q = fract(cell) - 0.38 - 0.24 * vec2(hash(cell), fract(hash(cell) * 17.0));
  float radius = 0.31 + 0.07 * sin(5.0 * angle_of(q) + 6.0 * hash(cell));
  float present = step(0.66 + 0.06 * density * hash(cell + 31.0), fullness);
  return mix(behind, petal, present * inside(length(q) - radius, kEdge * density));
}

vec3 landscape(vec2 p) {
  vec3 color = mix(vec3(0.86, 0.47, 0.42), vec3(0.3, 0.26, 0.52), smoothstep(0.7, 1.9, p.y));
  color = mix(color, vec3(0.09, 0.12, 0.3), smoothstep(1.6, 3.0, p.y));
  float star = step(0.975, hash(p * 9.0)) * inside(length(fract(p * 9.0) - 0.5) - 0.08, 0.15);
  color += star * smoothstep(1.7, 2.6, p.y) * 0.7;
  color += kMoonlight * 0.4 * falloff(p - kMoon, vec2(0.55));
  color = mix(color, vec3(1.0, 0.96, 0.86) - 0.13 * smoothstep(0.4, 0.75, clouds(p * 6.0 + p.yx * vec2(3.0, -3.0))),
              inside(distance(p, kMoon) - 0.33, kEdge));
  color = mix(color, vec3(0.6, 0.42, 0.58),
              0.6 * smoothstep(0.55, 0.8, noise(p * vec2(0.6, 6.0))) * smoothstep_down(1.6, 2.4, p.y));

  float rough = clouds(vec2(p.x * 1.6, 0.5));
  float peak = 2.0 - 0.95 * sqrt(max(abs(p.x + 1.45), 0.12)) + 0.22 * rough;
  vec3 rock = mix(vec3(0.29, 0.26, 0.5), vec3(0.72, 0.68, 0.86),
                  inside(1.36 + 0.2 * noise(vec2(p.x * 9.0, 1.0)) - p.y, 0.03));
  color = mix(color, mix(vec3(0.55, 0.37, 0.5), rock, smoothstep(0.6, 1.3, p.y)),
              inside(p.y - peak, kEdge));
  float hills = 0.5 + 0.6 * noise(vec2(p.x * 0.8, 4.0)) + 0.1 * rough;
  color = mix(color, mix(vec3(0.36, 0.3, 0.5), vec3(0.19, 0.19, 0.38), smoothstep(0.3, 0.9, p.y)),
              inside(p.y - hills, kEdge));
  float pines = 0.3 + 0.3 * hash(vec2(p.x * 6.0 + 0.5, 2.0)) + 0.03 * p.x * p.x -
                3.2 * to_grid(p.x, 1.0 / 6.0);
  color = mix(color, vec3(0.1, 0.12, 0.24), inside(p.y - max(pines, 0.22), 0.04));

  // A cherry tree leans in from the upper left.
  float bough = abs(p.y - 2.62 - 0.1 * sin(p.x * 2.6) - 0.1 * (p.x + 2.0)) + 0.03 * (p.x + 0.7);
  color = mix(color, vec3(0.1, 0.07, 0.14), inside(bough, kEdge));
  color = blossom(color, p, 6.0, vec3(0.45, 0.24, 0.46));
  color = blossom(color, p, 8.3, vec3(0.72, 0.4, 0.58));
  color = blossom(color, p, 10.7, vec3(0.92, 0.58, 0.7));
  color = blossom(color, p, 13.9, vec3(1.0, 0.78, 0.83));

  float rail = max(max(between(p.y, 0.5, 0.57), between(p.y, 0.24, 0.28)),
                   inside(to_grid(p.x, 1.0) - 0.035, kEdge) * step(p.y, 0.57));
  return mix(color, vec3(0.13, 0.07, 0.09), rail);
}

vec3 paper_screen(vec2 p, vec3 light) {
  vec3 paper = vec3(0.72, 0.56, 0.4) * (light + 0.12) * (0.92 + 0.12 * noise(p * 2.0));
  float lattice = min(min(to_grid(p.x, 0.3), to_grid(p.y - 0.6, 0.4)) - 0.011,
                      to_grid(p.x, 1.5) - 0.04);
  return mix(paper, kBeam * light, max(inside(lattice, kEdge), step(p.y, 0.6)));
}

vec3 wall_color(vec2 p) {
  float lamp = falloff(vec2(lantern_offset(p.x), p.y - 2.32), vec2(1.5));
  vec3 light = vec3(0.33, 0.31, 0.42) + kLamp * lamp * 1.05;
  float grain = 0.8 + 0.4 * noise(p * vec2(22.0, 0.8));

  float bay = floor(abs(p.x) / kBay);
  vec3 color = vec3(0.6, 0.5, 0.42) * light * (0.92 + 0.14 * noise(p * 5.0));
  if (p.y < kLintel && mod(bay, 2.0) == 1.0) color = paper_screen(p, light);
  color = mix(color, kBeam * grain * light * (0.6 + 0.5 * step(0.012, to_grid(p.x, 0.3))),
              between(p.y, -1.0, 0.6));
  float slats = inside(to_grid(p.x, 0.15) - 0.04, kEdge);
  color = mix(color, mix(kMoonlight * 0.3, kBeam * light, slats), between(p.y, 3.3, 3.9));
  if (p.y < kLintel && bay == 0.0) color = landscape(p);

  float post = to_grid(p.x, kBay) + (abs(p.x) < 1.0 && p.y < kLintel ? 1.0 : 0.0);
  float beam = min(abs(p.y - kLintel - 0.1), to_grid(p.y - 4.05, 1.7) + step(p.y, 3.5));
  color *= 1.0 - 0.4 * smoothstep_down(0.1, 0.4, min(post, beam));
  color = mix(color, kBeam * grain * light * (1.5 - 5.0 * post), inside(post - 0.14, kEdge));
  color = mix(color, kBeam * light * (1.1 + 0.4 * noise(p * vec2(0.8, 24.0)) - 3.0 * beam),
              inside(beam - 0.14, kEdge));
  color = mix(color, kBeam * light * 1.3, between(p.y, -1.0, 0.07));

  color *= 1.0 - 0.35 * props_at(p + vec2(0.06 * sign(lantern_offset(p.x) * -p.x), 0.05)).a *
                     step(p.y, 1.7);
  vec4 prop = props_at(p);
  color = color * (1.0 - prop.a) + prop.rgb * min(light + 0.2, 1.05);
  color += kLamp * 0.22 * falloff(vec2(lantern_offset(p.x), p.y - 2.32), vec2(0.45));
  return color * (1.0 - 0.7 * smoothstep(3.2, 7.5, p.y));
}

vec3 floor_color(vec2 p) {
  float from_wall = p.y - wall_depth;
  float plank = floor(p.x / 0.42);
  float along = p.y + 7.0 * hash(vec2(plank, 0.0));
  float tone = hash(vec2(plank, along / 3.2));
  float grain = noise(vec2(p.x * 34.0, along * 0.9)) + noise(vec2(p.x * 9.0, along * 0.5));
  vec3 wood = mix(vec3(0.46, 0.28, 0.17), vec3(0.58, 0.37, 0.22), tone) * (0.84 + 0.16 * grain);
  float seam = max(inside(to_grid(p.x, 0.42) - 0.005, 0.02), inside(to_grid(along, 3.2) - 0.01, 0.04));
  wood *= 1.0 - 0.45 * seam;

  float radius = length(p);
  float ring = max(inside(abs(radius - 2.7) - 0.05, 0.035), inside(abs(radius - 2.5) - 0.012, 0.035));
  float border = max(abs(p.x) - field.x, abs(p.y) - field.y) - 0.4;
  wood = mix(wood, vec3(0.88, 0.7, 0.4), 0.5 * max(ring, inside(abs(border) - 0.03, 0.035)));
  wood *= 1.0 - 0.35 * inside(-border, 0.03);

  vec3 light = vec3(0.4, 0.38, 0.52) + vec3(1.0, 0.88, 0.64) * 0.8 * falloff(p, vec2(3.4, 2.4)) +
               kLamp * 0.55 * falloff(vec2(lantern_offset(p.x), from_wall - 0.6), vec2(1.5));
  vec3 color = wood * light * (0.55 + 0.45 * smoothstep(0.0, 0.7, from_wall));

  // The polish mirrors the open bay and the lanterns, in streaks that point at the eye.
  float mirrored = p.x * (eye.x - wall_depth) / (eye.x - p.y) + 0.12 * (grain - 1.0);
  float polish = (0.75 + 0.25 * tone) * (1.0 - seam);
  float opening = smoothstep_down(-1.0, 1.0, (abs(mirrored) - 2.85) / (0.15 + 0.1 * from_wall));
  color += polish * opening * mix(vec3(0.3, 0.17, 0.24), kMoonlight * 0.25, min(from_wall / 4.0, 1.0)) *
           smoothstep(0.0, 0.9, from_wall) * exp(-from_wall * 0.3);
  color += polish * kLamp * 0.2 * falloff(vec2(lantern_offset(mirrored), from_wall - 3.4), vec2(0.3, 1.6));
  return color * (1.0 - 0.5 * props_at(vec2(mirrored, from_wall * 0.45)).a * exp(-from_wall));
}
