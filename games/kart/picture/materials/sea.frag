#version 450
#extension GL_GOOGLE_include_directive : require
// Deep water.

#include "common.glsl"
#include "water.glsl"

void main() {
    pf_result = vec4(hazed(rippled(DEEP, swell())), 1.0);
}
