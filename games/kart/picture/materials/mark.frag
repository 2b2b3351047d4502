#version 450
#extension GL_GOOGLE_include_directive : require
// A strip of pf_color on the ground, between -1 and 1 in pf_place.x.

#include "common.glsl"

void main() {
    pf_result = vec4(pf_color.rgb, 1.0) * (pf_color.a * within(pf_place.x, 0.7));
}
