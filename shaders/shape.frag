#version 300 es
// Shapes, edges and text. The texture holds glyph coverage, and one solid texel for everything else.
precision highp float;

uniform sampler2D glyphs;

in vec2 place;
in vec4 colour;
out vec4 pixel;

void main() {
  // Unhinted strokes straddle pixels and look faint, so partial coverage is lifted a little.
  float coverage = texture(glyphs, place).r;
  pixel = vec4(colour.rgb, colour.a * coverage * (1.3 - 0.3 * coverage));
}
