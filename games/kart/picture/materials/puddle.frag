#version 450
#extension GL_GOOGLE_include_directive : require
// pf_place has length 1 at the water's edge; pf_parameters.x is as in water.glsl.

#include "common.glsl"

void main() {
    vec2 at = pf_position.xy;
    float wobble = wave(0.31 * at.x + 0.1 * at.y) + wave(0.37 * at.y - 0.12 * at.x);
    float out_share = length(pf_place) + 0.09 * (wobble - 1.0);
    vec3 color = mix(vec3(0.1, 0.58, 0.96), vec3(0.3, 0.84, 0.96), out_share * out_share);
    float ring = within(fract(2.0 * out_share - 50.0 * pf_parameters.x) - 0.5, 0.04);
    color = mix(color, vec3(1.0), max(0.5 * ring * out_share, over(out_share - 0.93)));

    vec4 damp = vec4(0.0, 0.02, 0.06, 0.22) * over(1.1 - out_share);
    pf_result = mix(damp, vec4(hazed(color), 1.0) * 0.92, over(1.0 - out_share));
}
