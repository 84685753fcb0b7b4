#version 300 es
// Decision maps, digits and weight tiles: numbers from -1 to 1, coloured. See src/ui/field_atlas.h.
precision highp float;

const int TINT = 1;
const int SMOOTH = 2;
const int CONTOUR = 4;

uniform sampler2D atlas;
uniform int mode;
uniform vec3 negative;
uniform vec3 zero;
uniform vec3 positive;
uniform vec3 ink;

in vec2 place;  // in texels
in vec4 colour;
out vec4 pixel;

void main() {
  vec2 texel = (mode & SMOOTH) != 0 ? place : floor(place) + 0.5;
  float value = texture(atlas, texel / vec2(textureSize(atlas, 0))).r;
  // The distance to the nearest zero, in pixels, is about |value| / |its slope|.
  float slope = length(vec2(dFdx(value), dFdy(value)));
  float line = (mode & CONTOUR) != 0 && slope > 0.0 ? 0.7 * clamp(1.1 - abs(value) / slope, 0.0, 1.0) : 0.0;
  if ((mode & TINT) != 0) {
    pixel = mix(vec4(colour.rgb, colour.a * max(value, 0.0)), vec4(ink, 1.0), line);
  } else {
    vec3 tone = mix(zero, value < 0.0 ? negative : positive, abs(value) * colour.r);
    pixel = vec4(mix(tone, ink, line), colour.a);
  }
}
