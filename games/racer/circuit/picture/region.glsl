// Where a fragment lies in the part of the texture that the parameters name. It takes one level of
// detail, and keeps half a texel from the part's edge, so that no tile bleeds into its neighbour.
struct Spot {
    vec2 texel; // at level 0
    int level;
};

Spot region_spot(vec2 size) {
    vec2 extent = pf_parameters.zw * size;
    vec2 texel = pf_place * extent;
    vec2 stride = abs(dFdx(texel));
    // How many times 2 goes into the texels of a pixel, from the float's exponent.
    int level = max((floatBitsToInt(1.1 * max(stride.x, stride.y)) >> 23) - 127, 0);
    vec2 inset = min(vec2(0.5 * float(1 << level)), 0.5 * extent);
    return Spot(pf_parameters.xy * size + clamp(texel, inset, extent - inset), level);
}
