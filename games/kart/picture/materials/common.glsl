// What the materials share. Patterns are computed, and smooth their own edges: on lavapipe that
// costs far less than a texture, or than the renderer's filter.

#include "playfield/material.glsl"

const vec3 SAND = vec3(0.99, 0.89, 0.64);

// From 1 to 0 and back, once for each whole number. It is much cheaper than a cosine.
float wave(float at) {
    float along = abs(2.0 * fract(at) - 1.0);
    return along * along * (3.0 - 2.0 * along);
}

// The share of the pixel in which `value` is over 0.
float over(float value) {
    return clamp(value / (fwidth(value) + 1e-6) + 0.5, 0.0, 1.0);
}

// The same for being within `reach` of 0. A line that is thinner than a pixel gets fainter.
float within(float value, float reach) {
    float pixels = 1.0 / (fwidth(value) + 1e-6);
    return clamp((reach - abs(value)) * pixels + 0.5, 0.0, min(2.0 * reach * pixels, 1.0));
}

// 1 and 0 by turns, once for each whole number. Far away it blurs to a half.
float stripes(float at) {
    return clamp((abs(fract(at) - 0.5) - 0.25) / (fwidth(at) + 1e-6) + 0.5, 0.0, 1.0);
}

// 0 at the camera, a half at `metres` from it, and 1 at the horizon.
float farness(float metres) {
    return 1.0 / (1.0 + metres * gl_FragCoord.w);
}

vec3 hazed(vec3 color) {
    float far = farness(420.0);
    return mix(color, pf_sight.fog.rgb, far * far);
}

// `light` is baked into the mesh: 0 faces away from the sun, and 1 faces it.
vec3 ground_lit(vec3 color, float light) {
    return color * mix(vec3(0.5, 0.6, 0.76), vec3(1.1, 1.08, 1.03), light);
}
