#version 450
#extension GL_GOOGLE_include_directive : require
// A disc of radius 1 in pf_place. pf_color's red fills the gaps between nine fronds.

#include "common.glsl"
#include "shadow.glsl"

// The direction at three times the angle.
vec2 tripled(vec2 way) {
    return way * (4.0 * way * way - 3.0) * vec2(1.0, -1.0);
}

void main() {
    float out_share = length(pf_place);
    float frond = 0.5 + 0.5 * tripled(tripled(pf_place / (out_share + 1e-4))).x;
    float reach = mix(0.32 + 0.68 * frond, 1.0, pf_color.r);
    pf_result = shadow(reach - out_share, 0.1);
}
