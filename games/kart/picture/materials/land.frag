#version 450
#extension GL_GOOGLE_include_directive : require

#include "common.glsl"
#include "land.glsl"

void main() {
    pf_result = vec4(hazed(ground_lit(land(), pf_color.a)), 1.0);
}
