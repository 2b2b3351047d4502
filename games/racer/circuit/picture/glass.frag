#version 450
#extension GL_GOOGLE_include_directive : require
// The sky, bent by a tile of a normal map. Both lie in one texture, with the sky at its top left.
// The finish is the sky's share of that texture. The colour's red and green are the middle of the
// camera's viewport, and its blue is the share of the table's width that the camera's height spans,
// over BLUE_SCALE.

#include "playfield/material.glsl"
#include "region.glsl"

// still.c does the same for a track that is shown whole.
const float BLUE_SCALE = 16.0;
const float BEND = 0.075;  // of the table's width, for a slope of 1
const float GAIN = 1.7;    // the glass gathers light, so that the sky shows through a tinted road
const float FULL_SLOPE = 0.08; // for all of that; some maps are flat and opaque beside the road
const float GLEAM = 0.3;   // of a slope that faces the moon

void main() {
    // Both reads are unfiltered, which a software renderer does in half the time.
    vec2 size = vec2(textureSize(pf_texture, 0));
    vec4 texel = texelFetch(pf_texture, ivec2(region_spot(size).texel), 0);
    vec2 slope = (2.0 * texel.rg / max(texel.a, 0.01) - 1.0) * vec2(1.0, -1.0);
    // A tile may be flipped or turned.
    slope = vec2(dot(slope, normalize(dFdx(pf_place))), dot(slope, normalize(dFdy(pf_place))));

    vec2 sky = pf_finish * size;
    vec2 ray = (pf_position.xy - pf_sight.eye.xy) / (pf_position.z - pf_sight.eye.z);
    vec2 place = pf_color.rg + (ray * pf_color.b * BLUE_SCALE - BEND * slope) * vec2(1.0, sky.x / sky.y);
    vec3 color = texelFetch(pf_texture, ivec2(clamp(place, 0.0, 0.999) * sky), 0).rgb;
    color *= mix(1.0, GAIN, min(length(slope) / FULL_SLOPE, 1.0));
    color += GLEAM * max(dot(slope, vec2(0.7, -0.7)), 0.0) * vec3(0.55, 0.7, 1.0);
    pf_result = vec4(color, 1.0) * texel.a;
}
