// The sea and the rivers. pf_parameters.x runs from 0 to 1 and starts again, so each speed here
// is a whole number.

const vec3 DEEP = vec3(0.05, 0.47, 0.86);
const vec3 SHALLOW = vec3(0.12, 0.8, 0.95);
const vec3 FOAM = vec3(0.97, 1.0, 1.0);

// From 0 to 2.
float swell() {
    vec2 at = pf_position.xy;
    float phase = pf_parameters.x;
    float east = wave(0.053 * at.x + 0.031 * at.y + 9.0 * phase);
    float north = wave(0.067 * at.y - 0.023 * at.x - 11.0 * phase);
    return wave(0.19 * at.x + 0.07 * at.y + 0.8 * north + 29.0 * phase) +
           wave(0.24 * at.y - 0.06 * at.x + 0.9 * east - 22.0 * phase);
}

vec3 rippled(vec3 color, float height) {
    float far = farness(110.0);
    float crests = 0.4 * within(height - 1.3, 0.035) + 0.1 * over(height - 1.3) +
                   0.6 * over(height - 1.975);
    color *= 1.0 - 0.07 * (1.0 - far) * over(0.55 - height);
    return mix(color, FOAM, crests * (1.0 - far));
}

// Ground of this colour and height, with whatever water is over it.
vec3 flooded(vec3 ground, float height) {
    float surface = swell();
    float tide = wave(24.0 * pf_parameters.x + 0.006 * (pf_position.x + pf_position.y));
    float depth = 0.07 * tide + 0.02 * surface - 0.04 - height;
    vec3 water = mix(SHALLOW, DEEP, smoothstep(0.2, 2.6, depth));
    water = rippled(mix(ground, water, clamp(0.36 + 1.15 * depth, 0.0, 1.0)), surface);

    float breaker = within(depth - 0.1 - 0.05 * tide - 0.012 * surface, 0.008) * (1.0 - 0.6 * tide);
    water = mix(water, FOAM, max(over(0.03 + 0.012 * surface - depth), breaker));
    vec3 damp = ground * (1.0 - 0.11 * over(0.1 - height));
    return mix(damp, water, over(depth));
}
