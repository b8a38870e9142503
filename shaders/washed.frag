#version 330 core
// A tinted sprite, which a wash turns towards a silhouette.

noperspective in vec2 local;
flat in vec4 tint;
flat in vec4 wash;

uniform sampler2D image;

out vec4 result;

void main() {
  vec4 texel = texture(image, local);
  result = vec4(texel.rgb * (1.0 - wash.a) + wash.rgb * texel.a, texel.a) * tint;
}
