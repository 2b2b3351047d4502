#version 450
#extension GL_GOOGLE_include_directive : require
// A disc in a halo. pf_place runs from -1 to 1.

#include "common.glsl"

void main() {
    float out_share = length(pf_place);
    float halo = max(1.0 - out_share, 0.0);
    float alpha = max(over(0.27 - out_share), 0.8 * halo * halo + 0.14 * over(0.38 - out_share));
    pf_result = vec4(1.0, 0.98, 0.8, 1.0) * alpha;
}
