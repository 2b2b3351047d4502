#version 450
#extension GL_GOOGLE_include_directive : require
// Blurs along edges, which takes out their steps, after Lottes's FXAA.

#include "playfield/effect.glsl"

const float LEAST_CONTRAST = 0.09;
const float LONGEST_PIXELS = 1.6;

vec3 tap(vec2 pixels) {
    return textureLod(pf_picture, pf_place + pixels / pf_effect.pixels, 0.0).rgb;
}

// On lavapipe this costs far less than a tap.
vec3 beside(int x, int y) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(pf_effect.pixels) - 1);
    return texelFetch(pf_picture, at, 0).rgb;
}

void main() {
    vec3 falling = beside(1, 1) - beside(-1, -1);
    vec3 rising = beside(1, -1) - beside(-1, 1);
    vec3 rightward = 0.5 * (falling + rising);
    vec3 downward = 0.5 * (falling - rising);
    // The channel that changes most tells the edge, so that colours of one brightness have edges too.
    vec3 change = rightward * rightward + downward * downward;
    vec3 most = step(max(change.r, max(change.g, change.b)), change);
    most.gb *= vec2(1.0 - most.r, (1.0 - most.r) * (1.0 - most.g));
    vec2 along = vec2(-dot(downward, most), dot(rightward, most));
    float contrast = length(along);
    if (contrast < LEAST_CONTRAST) {
        discard;
    }
    vec2 reach = along / contrast * min(0.35 * contrast / (min(abs(along.x), abs(along.y)) + 1e-3), LONGEST_PIXELS);
    pf_result = vec4(0.5 * (tap(reach) + tap(-reach)), 1.0);
}
