#version 450
#extension GL_GOOGLE_include_directive : require
// A heap of discs on a flat base. pf_place runs from -1 to 1, with y up; a card is twice as wide as
// it is high. pf_parameters are the radii of four of the discs.

#include "common.glsl"

float inside(vec2 at, float middle, float radius) {
    return radius - distance(at, vec2(middle, 0.62 * radius - 0.8));
}

void main() {
    vec2 at = pf_place * vec2(2.0, 1.0);
    float left = max(inside(at, -1.4, pf_parameters.x), inside(at, -0.6, pf_parameters.y));
    float right = max(inside(at, 0.35, pf_parameters.z), inside(at, 1.25, pf_parameters.w));
    float heap = max(left, right);
    float lit = smoothstep(-0.62, -0.3, at.y - 0.5 * heap + 0.2);
    vec3 color = mix(vec3(0.8, 0.9, 1.0), vec3(1.0), lit);
    pf_result = vec4(color, 1.0) * (over(min(heap, at.y + 0.8)) * pf_color.a);
}
