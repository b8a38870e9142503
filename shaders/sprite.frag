#version 330 core
// A tinted sprite or glyph, which a wash can turn into a silhouette.

noperspective in vec2 local;
noperspective in vec4 color;
noperspective in vec4 detail;  // the wash

uniform sampler2D image;

out vec4 result;

void main() {
  vec4 texel = texture(image, local);
  result = vec4(texel.rgb * (1.0 - detail.a) + detail.rgb * texel.a, texel.a) * color;
}
