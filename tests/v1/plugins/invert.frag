#version 450
#extension GL_GOOGLE_include_directive : require
#include "playfield/effect.glsl"

// The first parameter is how many rows at the top are inverted.
void main() {
    vec4 color = texture(pf_picture, pf_place);
    pf_result = pf_place.y * pf_effect.pixels.y < pf_effect.parameters[0].x ? 1.0 - color : color;
}
