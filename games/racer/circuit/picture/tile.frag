#version 450
#extension GL_GOOGLE_include_directive : require
// A part of a texture, unlit. The parameters are its x, y, width and height.

#include "playfield/material.glsl"
#include "region.glsl"

void main() {
    pf_result = vec4(pf_color.rgb * pf_color.a, pf_color.a) * region_texel();
}
