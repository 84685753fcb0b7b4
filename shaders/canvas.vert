#version 300 es
// Every vertex of the canvas. Positions are in CSS pixels, y down.

uniform vec2 size;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texturePlace;
layout(location = 2) in vec4 vertexColour;

out vec2 place;
out vec4 colour;

void main() {
  place = texturePlace;
  colour = vertexColour;
  gl_Position = vec4(2.0 * position.x / size.x - 1.0, 1.0 - 2.0 * position.y / size.y, 0.0, 1.0);
}
