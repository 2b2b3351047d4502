#version 450
#extension GL_GOOGLE_include_directive : require
// A boost pad. pf_place runs from -1 to 1, with y forward; pf_parameters.x is as in water.glsl.

#include "common.glsl"

void main() {
    float outside = length(max(abs(pf_place) - 0.72, 0.0)) - 0.26;
    float arrow = stripes(1.1 * (pf_place.y + 0.7 * abs(pf_place.x)) - 180.0 * pf_parameters.x);
    vec3 glow = mix(vec3(1.0, 0.25, 0.35), vec3(1.0, 0.52, 0.08), 0.5 + 0.5 * pf_place.y);
    vec3 color = mix(glow, vec3(1.0, 0.94, 0.3), arrow);
    color = mix(color, vec3(1.0), over(outside + 0.08));
    pf_result = vec4(hazed(color), 1.0) * over(-outside);
}
