uniform vec4 tone;
uniform float steps[2];

vec4 effect(vec2 at) {
  return texture(sprite, at) * tone * steps[1];
}
