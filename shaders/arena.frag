// A stone amphitheatre at sunset, with a full house. Follows backdrop.glsl.

const float kWallTop = 2.55;
const float kStandsTop = 5.2;
const float kArcadeTop = 6.9;
const vec3 kFire = vec3(1.0, 0.55, 0.22);
const vec3 kStone = vec3(0.62, 0.53, 0.47);
const vec3 kDusk = vec3(0.42, 0.38, 0.52);

// The fire baskets hang every 4 m, as in view/stage/scenery.cpp.
float fire_offset(float x) {
  return to_grid(x - 2.0, 4.0);
}

vec3 masonry(vec2 p, vec2 block) {
  p.x += block.x * 0.5 * floor(p.y / block.y);
  float joint = min(to_grid(p.x, block.x), to_grid(p.y, block.y));
  float top_light = smoothstep(0.8, 0.95, fract(p.y / block.y));
  return kStone * (0.72 + 0.24 * hash(p / block) + 0.2 * noise(p * 7.0) + 0.12 * top_light) *
         (0.5 + 0.5 * smoothstep(0.004, 0.03, joint));
}

// The distance to an opening with a round top.
float arch(vec2 p, float radius, float spring) {
  return length(vec2(p.x, max(p.y - spring, 0.0))) - radius;
}

vec3 sky(vec2 p) {
  vec3 color = mix(vec3(1.0, 0.66, 0.36), vec3(0.36, 0.25, 0.48), smoothstep(5.0, 8.6, p.y));
  color += vec3(0.5, 0.36, 0.16) * falloff(p - vec2(3.0, 5.8), vec2(3.0, 1.2));
  return mix(color, vec3(0.62, 0.32, 0.42), 0.6 * smoothstep(0.5, 0.8, noise(p * vec2(0.35, 2.6))));
}

// One row of spectators, over what is behind it.
vec3 spectators(vec3 behind, vec2 p, float row) {
  float seat = p.x / 0.42 + row * 0.37;
  vec2 id = vec2(seat, row);
  float a = hash(id);
  float b = hash(id + 91.0);
  vec2 q = vec2((fract(seat) - 0.5) * 0.42 + 0.05 * (b - 0.5), p.y - kWallTop - row * 0.4 - 0.14 * a);
  float present = step(0.1, b) * step(0.5, to_grid((floor(seat) + 0.5 - row * 0.37) * 0.42 - 4.0, 8.0)) * step(0.0, row) * step(row, 5.0);
  vec3 clothes = 0.36 + 0.17 * cos(6.28 * (b * 3.0 + vec3(0.0, 0.3, 0.55)));
  vec3 skin = mix(vec3(0.42, 0.27, 0.2), vec3(0.8, 0.58, 0.44), fract(a * 7.0));
  vec3 head = mix(skin, vec3(0.2, 0.13, 0.1) * (0.5 + 1.5 * b), inside(0.45 - q.y, 0.03));
  vec3 color = mix(behind, clothes * (0.55 + 1.6 * max(q.y, 0.0)),
                   present * inside(arch(q, 0.17, 0.16), 0.025));
  return mix(color, head, present * inside(length(q - vec2(0.0, 0.41)) - 0.095, 0.025));
}

vec3 stands(vec2 p) {
  vec3 color = kStone * (0.25 + 0.3 * fract((p.y - kWallTop) / 0.2));
  float row = floor((p.y - kWallTop) / 0.4);
  color = spectators(spectators(color, p, row), p, row - 1.0);
  // Haze keeps the crowd behind the fight.
  return mix(color * vec3(0.72, 0.62, 0.66), vec3(0.36, 0.23, 0.3), 0.3 + 0.1 * (p.y - kWallTop));
}

vec3 arcade(vec2 p, vec3 stone) {
  float opening = arch(vec2(to_grid(p.x, 1.6), p.y), 0.5, kStandsTop + 0.75);
  float merlon = kArcadeTop + 0.25 * inside(to_grid(p.x, 0.8) - 0.22, kEdge);
  vec3 color = mix(stone * kDusk, vec3(0.42, 0.26, 0.32), 0.45) +
               kFire * 0.3 * smoothstep_down(0.0, 0.1, opening);
  return mix(color, sky(p), max(inside(opening, kEdge), inside(merlon - p.y, kEdge)));
}

vec3 wall_color(vec2 p) {
  vec3 stone = masonry(p, vec2(0.95, 0.45));
  float fire = falloff(vec2(fire_offset(p.x), p.y - 1.95), vec2(1.05));
  vec3 light = kDusk * (0.7 + 0.12 * p.y) + kFire * fire;

  vec2 gate = vec2(to_grid(p.x, 8.0), p.y);
  float opening = arch(gate, 0.9, 1.1);
  float wedge = gate.y > 1.1 ? angle_of(gate - vec2(0.0, 1.1)) : gate.y - 1.1;
  vec3 color = mix(stone, kStone * (0.6 + 0.55 * smoothstep(0.0, 0.03, to_grid(wedge, 0.349))),
                   inside(opening - 0.26, kEdge));
  color *= 1.0 - 0.45 * inside(abs(opening - 0.26) - 0.008, kEdge);
  float bars = inside(min(to_grid(gate.x, 0.22), to_grid(gate.y, 0.4)) - 0.022, kEdge);
  color = mix(color, mix(vec3(0.05, 0.04, 0.07), vec3(0.3, 0.27, 0.28), bars * smoothstep_down(-0.3, 0.0, opening)),
              inside(opening, kEdge));
  color *= 1.0 - 0.4 * smoothstep(-0.6, -0.2, p.y - kWallTop);
  color = mix(color, kStone * (1.15 - 0.4 * inside(to_grid(p.x, 1.3) - 0.01, kEdge)),
              between(p.y, kWallTop - 0.2, 9.0));
  color *= light * (0.7 + 0.3 * smoothstep(0.0, 0.6, p.y));

  color = mix(color, stands(p), between(p.y, kWallTop, 99.0));
  color = mix(color, arcade(p, stone), between(p.y, kStandsTop, 99.0));
  color *= 1.0 - 0.35 * props_at(p + vec2(0.05, 0.07)).a;
  vec4 prop = props_at(p);
  return color * (1.0 - prop.a) + prop.rgb * min(light + 0.15, 1.0);
}

vec3 floor_color(vec2 p) {
  float from_wall = p.y - wall_depth;
  float drift = clouds(p * 0.7);
  float radius = length(p);
  vec3 sand = mix(vec3(0.66, 0.48, 0.33), vec3(0.8, 0.63, 0.43), drift);
  sand *= 0.95 + 0.08 * noise(p * vec2(38.0, 16.0)) + 0.025 * sin(radius * 17.0 + drift * 9.0);

  vec2 cell = p * vec2(2.2, 1.6);
  vec2 pebble = fract(cell) - 0.25 - 0.5 * vec2(hash(cell + 17.0), hash(cell + 53.0));
  float size = 0.5 * (hash(cell) - 0.84);
  sand *= 1.0 - 0.3 * inside(length(pebble - vec2(-0.02, 0.05)) - size, 0.05);
  sand = mix(sand, kStone * 1.25, inside(length(pebble) - size, 0.04));

  // Paving lies half buried: a ring in the middle, and a kerb around the field.
  float border = max(abs(p.x) - field.x, abs(p.y) - field.y) - 0.4;
  float ring = inside(abs(radius - 2.9) - 0.22, 0.04) * smoothstep_down(0.4, 0.7, drift);
  float joint = smoothstep(0.0, 0.03, to_grid(angle_of(p), 0.2094) * radius);
  sand = mix(sand, kStone * (0.62 + 0.36 * joint), 0.8 * ring);
  sand = mix(sand, masonry(p, vec2(1.2, 0.9)) * 0.85, inside(-border, 0.04));

  float sunlit = smoothstep(1.2, 2.4, from_wall + 0.25 * sin(p.x * 3.9 + p.y * 2.0));
  vec3 light = kDusk * 1.05 + vec3(0.68, 0.54, 0.3) * sunlit * falloff(p, vec2(7.0, 4.2)) +
               kFire * 0.45 * falloff(vec2(fire_offset(p.x), from_wall - 0.5), vec2(1.2));
  return sand * light * (0.6 + 0.4 * smoothstep(0.0, 0.6, from_wall));
}
