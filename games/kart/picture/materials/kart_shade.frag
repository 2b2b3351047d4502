#version 450
#extension GL_GOOGLE_include_directive : require
// A kart's shadow. pf_place times pf_parameters.z is in metres of the kart's frame, and
// pf_parameters.xy is how far a shadow falls from what is a metre high.

#include "common.glsl"
#include "shadow.glsl"

float within_box(vec2 at, vec2 half_size, float rounding) {
    return rounding - length(max(abs(at) - half_size + rounding, 0.0));
}

void main() {
    vec2 at = pf_place * pf_parameters.z;
    vec2 fall = pf_parameters.xy;
    float wheels = within_box(abs(at - 0.2 * fall) - vec2(0.72, 0.62), vec2(0.38, 0.28), 0.2);
    float body = within_box(at - 0.4 * fall, vec2(1.28, 0.6), 0.45);
    float torso = within_box(at - 0.8 * fall + vec2(0.5, 0.0), vec2(0.62, 0.44), 0.3);
    float head = 0.38 - length(at - 1.25 * fall + vec2(0.16, 0.0));
    pf_result = 1.25 * shadow(max(max(wheels, body), max(torso, head)), 0.08);
}
