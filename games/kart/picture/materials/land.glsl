// Grass and sand. pf_place is the distance from the road's edge and the height; pf_color is the
// grass's colour and the light.

vec3 land() {
    vec2 at = pf_position.xy;
    float broad = wave(0.071 * at.x + 0.043 * at.y) + wave(0.083 * at.y - 0.037 * at.x);
    float fine = wave(0.47 * at.x + 0.6 * broad) + wave(0.43 * at.y - 0.7 * broad);
    float band = stripes(0.3 * pf_place.y + 0.42 * broad + 0.035 * fine);
    vec3 grass = pf_color.rgb * (0.95 + 0.075 * band);
    vec3 sand = SAND * (0.985 + 0.02 * band);

    float inland = min(3.0 * (pf_place.y - 0.8) - 0.2 * broad, pf_place.x - 1.7) - 0.13 * fine;
    // A darker rim makes the turf look thick.
    grass *= 0.84 + 0.16 * clamp(3.0 * inland, 0.0, 1.0);
    return mix(sand, grass, over(inland));
}
