// The road. pf_place is the lane, from -1 to 1, and the number of the station. pf_color's red is
// the light, and its green how much of a kerb there is.

const vec3 PAINT = vec3(0.98, 0.97, 0.93);

vec3 road() {
    float aside = abs(pf_place.x);
    float along = pf_place.y;
    float worn = wave(1.9 * pf_place.x + 0.12 * wave(0.11 * along));
    float block = stripes(0.5 * along);
    vec3 color = vec3(0.45, 0.47, 0.56) * (0.95 + 0.06 * worn + 0.025 * block);

    // Flecks show the speed where there are no markings.
    float fleck = wave(5.3 * pf_place.x + 0.37 * along) + wave(1.27 * along + 1.7 * worn);
    color += clamp(1.6 * (fleck - 1.95), 0.0, 0.04);

    float dash = within(pf_place.x, 0.017) * stripes(0.25 * along + 0.5);
    color = mix(color, vec3(1.0, 0.86, 0.35), dash);
    color = mix(color, PAINT, within(aside - 0.925, 0.013));

    vec3 kerb = mix(PAINT, vec3(0.95, 0.38, 0.3), block);
    float on_kerb = over(1.0 + 0.13 * pf_color.g - aside) * min(9.0 * pf_color.g, 1.0);
    vec3 beside = mix(SAND, kerb, on_kerb);
    return mix(color, beside, over(aside - 0.99));
}
