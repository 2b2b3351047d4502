// Shadows are drawn on the ground as outlines. A shadow map would cost lavapipe a fifth of a frame.

// `inside` is over 0 within the outline, and `softness` is in its units.
vec4 shadow(float inside, float softness) {
    float share = clamp(inside / (fwidth(inside) + softness), 0.0, 1.0);
    return vec4(0.01, 0.08, 0.24, 1.0) * (0.36 * share * pf_color.a);
}
