#version 450
#extension GL_GOOGLE_include_directive : require
// Road that is near the water or under it. pf_color's blue is its height, from -0.5 to 0.5.

#include "common.glsl"
#include "road.glsl"
#include "water.glsl"

void main() {
    pf_result = vec4(hazed(ground_lit(flooded(road(), pf_color.b - 0.5), pf_color.r)), 1.0);
}
