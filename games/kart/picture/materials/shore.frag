#version 450
#extension GL_GOOGLE_include_directive : require
// Land that is near the water or under it. The mesh lies on the water's surface.

#include "common.glsl"
#include "land.glsl"
#include "water.glsl"

void main() {
    pf_result = vec4(hazed(ground_lit(flooded(land(), pf_place.y), pf_color.a)), 1.0);
}
