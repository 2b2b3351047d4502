#version 450
#extension GL_GOOGLE_include_directive : require

#include "common.glsl"
#include "road.glsl"

void main() {
    pf_result = vec4(hazed(ground_lit(road(), pf_color.r)), 1.0);
}
