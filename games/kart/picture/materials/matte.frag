#version 450
#extension GL_GOOGLE_include_directive : require
// Scenery. Its normals are near enough to length 1 as they come.

#include "common.glsl"
#include "toon.glsl"

void main() {
    pf_result = vec4(hazed(two_tones(pf_normal)), 1.0);
}
