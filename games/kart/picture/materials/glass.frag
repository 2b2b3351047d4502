#version 450
#extension GL_GOOGLE_include_directive : require
// Bubbles, jets and the ghost: clear in the middle, and bright at the rim. pf_parameters is a
// colour and the opacity of the middle.

#include "common.glsl"

void main() {
    vec3 normal = normalize(pf_normal);
    vec3 to_eye = normalize(pf_sight.eye.xyz - pf_position);
    float rim = 1.0 - abs(dot(normal, to_eye));
    vec3 halfway = normalize(to_eye + pf_sight.toward_sun.xyz);
    float gleam = smoothstep(0.975, 0.985, dot(normal, halfway));
    float white = max(rim * rim, gleam);
    float alpha = mix(pf_parameters.a, 0.9, white) * pf_color.a;
    pf_result = vec4(mix(pf_parameters.rgb, vec3(1.0), white) * alpha, alpha);
}
