#version 450
#extension GL_GOOGLE_include_directive : require
// Squares or stripes of pf_color and pf_parameters, which repeat once in each unit of pf_place.
// pf_color's alpha is the light.

#include "common.glsl"

void main() {
    float across = stripes(pf_place.x + 0.25);
    float along = stripes(pf_place.y + 0.25);
    vec3 color = mix(pf_color.rgb, pf_parameters.rgb, across + along - 2.0 * across * along);
    pf_result = vec4(hazed(ground_lit(color, pf_color.a)), 1.0);
}
