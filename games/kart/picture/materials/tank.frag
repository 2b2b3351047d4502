#version 450
#extension GL_GOOGLE_include_directive : require
// A glass barrel. pf_parameters is the plane of the water in it.

#include "common.glsl"

void main() {
    vec3 normal = normalize(pf_normal);
    float facing = abs(dot(normal, normalize(pf_sight.eye.xyz - pf_position)));
    float depth = pf_parameters.w - dot(pf_parameters.xyz, pf_position);
    vec3 air = mix(vec3(0.97, 1.0, 1.0), vec3(0.74, 0.85, 0.9), facing);
    vec3 water = mix(vec3(0.1, 0.76, 1.0), vec3(0.02, 0.4, 0.95), clamp(3.0 * depth, 0.0, 1.0));
    vec3 color = mix(mix(air, water, over(depth)), vec3(1.0), within(depth, 0.012));
    color += 0.3 * within(normal.z - 0.86, 0.035);
    pf_result = vec4(hazed(color), 1.0);
}
