#version 450
#extension GL_GOOGLE_include_directive : require
// Karts and balloons, with a highlight and a bright rim. They are never far enough for haze.

#include "common.glsl"
#include "toon.glsl"

void main() {
    vec3 normal = normalize(pf_normal);
    vec3 to_eye = normalize(pf_sight.eye.xyz - pf_position);
    float head_on = dot(normal, to_eye);
    float rim = 1.0 - abs(head_on);
    float mirrored = dot(2.0 * head_on * normal - to_eye, pf_sight.toward_sun.xyz);
    float gleam = clamp(8.0 * (mirrored - 0.92), 0.0, 0.3);
    pf_result = vec4(two_tones(normal) + pf_finish.y * (gleam + 0.25 * rim * rim * rim), 1.0);
}
