#version 450
#extension GL_GOOGLE_include_directive : require
// Solid things, in two tones. pf_parameters is a paint, which tints the vertices whose alpha is 0.

#include "common.glsl"

void main() {
    vec3 normal = normalize(pf_normal);
    vec3 to_eye = normalize(pf_sight.eye.xyz - pf_position);
    vec3 color = pf_color.rgb * mix(pf_parameters.rgb, vec3(1.0), pf_color.a);

    float facing = dot(normal, pf_sight.toward_sun.xyz);
    float sun = 0.62 * smoothstep(-0.02, 0.14, facing) + 0.19 * (facing + 1.0);
    // The sun shines through a leaf, whose back alone is ever seen from behind.
    sun *= gl_FrontFacing ? 1.0 : 0.6;
    color *= mix(vec3(0.56, 0.6, 0.76), vec3(1.08, 1.06, 1.02), max(sun, pf_finish.x));

    float rim = 1.0 - abs(dot(normal, to_eye));
    float gleam = smoothstep(0.972, 0.985, dot(normal, normalize(to_eye + pf_sight.toward_sun.xyz)));
    color += pf_finish.y * (0.3 * gleam + 0.25 * rim * rim * rim);
    pf_result = vec4(hazed(color), 1.0);
}
