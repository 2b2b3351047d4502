#version 450
#extension GL_GOOGLE_include_directive : require
// A part of a texture, unlit. The parameters are its x, y, width and height.

#include "playfield/material.glsl"
#include "region.glsl"

void main() {
    vec2 size = vec2(textureSize(pf_texture, 0));
    Spot spot = region_spot(size);
    vec4 texel = textureLod(pf_texture, spot.texel / size, float(spot.level));
    pf_result = vec4(pf_color.rgb * pf_color.a, pf_color.a) * texel;
}
