// Rolling pasture and a windmill, on a summer morning. Follows landscape.glsl.

const vec3 kGrass = vec3(0.4, 0.6, 0.25);
const vec3 kHaze = vec3(0.78, 0.89, 0.9);

vec3 hill(vec3 behind, vec2 p, float top, vec3 color) {
  float fields = rolling(p.x * 0.7 + 2.5 * (top - p.y) + top);
  color *= 0.94 + 0.1 * smoothstep(0.48, 0.52, fields) + 0.12 * smoothstep_down(0.0, 0.25, top - p.y);
  return mix(behind, color, below(p.y, top));
}

vec3 windmill(vec3 behind, vec2 p) {
  float tower = inside(abs(p.x) - 0.24 + 0.1 * p.y, kEdge) * between(p.y, -1.0, 0.8);
  vec3 color = mix(behind, vec3(0.93, 0.9, 0.82) * (0.86 + 0.14 * step(0.0, p.x)), tower);
  color = mix(color, vec3(0.72, 0.4, 0.34), between(p.y, 0.76, 1.06 - 1.4 * abs(p.x)));
  vec2 arm = mat2(0.87, 0.5, -0.5, 0.87) * (p - vec2(0.03, 0.8));
  arm = abs(arm.x) > abs(arm.y) ? arm * sign(arm.x) : vec2(arm.y, -arm.x) * sign(arm.y);
  float sail = between(arm.x, 0.0, 0.72) * between(arm.y, -0.015, 0.015 + 0.12 * step(0.18, arm.x));
  return mix(color, mix(vec3(0.5, 0.42, 0.38), vec3(1.0, 0.97, 0.9), step(0.015, arm.y)), sail);
}

vec3 wall_color(vec2 p) {
  vec3 color = mix(kHaze, vec3(0.24, 0.52, 0.86), smoothstep(1.0, 5.5, p.y));
  color += vec3(0.4, 0.34, 0.16) * falloff(p - vec2(4.0, 4.4), vec2(1.3));
  color = cumulus(color, p, p.y > 4.6 ? 6.0 : 3.2, vec3(1.0), vec3(0.74, 0.82, 0.94));
  color = mountains(color, p, 6.0, 2.3, 9.0, vec3(0.5, 0.64, 0.8), kHaze);
  color = windmill(color, p - vec2(-2.4, 1.35));
  color = hill(color, p, 0.95 + 0.6 * rolling(p.x * 0.3 + 5.0), vec3(0.56, 0.73, 0.52));
  color = hill(color, p, 0.4 + 0.6 * rolling(p.x * 0.22 + 11.0), vec3(0.52, 0.7, 0.34));
  color = mix(color, kGrass * 0.9, below(p.y, 0.1 + 0.12 * jagged(p.x * 22.0)));
  color = with_props(color, p, vec3(1.0), kHaze, 0.14);
  return mix(color, kGrass * 0.8, below(p.y, 0.12 * jagged(p.x * 26.0)));
}

vec3 floor_color(vec2 p) {
  float patches = clouds(p * 0.6);
  vec3 grass = mix(kGrass * vec3(0.8, 0.92, 0.95), kGrass * vec3(1.25, 1.12, 0.95), patches);
  grass *= 0.92 + 0.3 * blades(p);
  vec2 bed = p * vec2(5.0, 2.6);
  vec3 petal = mix(vec3(1.0, 0.98, 0.9), vec3(1.0, 0.76, 0.25), step(0.5, hash(bed + 5.0)));
  grass = mix(grass, petal, specks(bed, 1.6 * (patches - 0.42), 0.14));
  vec3 earth = mix(vec3(0.66, 0.52, 0.35), vec3(0.78, 0.65, 0.44), noise(p * vec2(0.7, 3.0)));
  earth *= 0.96 + 0.07 * noise(p * vec2(24.0, 12.0)) - 0.18 * specks(p * vec2(3.0, 2.2), 0.2, 0.12);
  float cloud_shadow = 1.0 - 0.12 * smoothstep(0.5, 0.7, noise(p * 0.28 + 4.0));
  return mix(grass, earth, trail(p, 1.45)) * cloud_shadow * (0.2 + 0.8 * limelight(p));
}
