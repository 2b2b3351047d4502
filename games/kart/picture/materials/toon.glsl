// Solid things, in two tones. pf_parameters is a paint, which tints the vertices whose alpha is 0.

vec3 two_tones(vec3 normal) {
    vec3 color = pf_color.rgb * mix(pf_parameters.rgb, vec3(1.0), pf_color.a);
    float facing = dot(normal, pf_sight.toward_sun.xyz);
    float sun = clamp(4.0 * facing + 0.1, 0.0, 0.62) + 0.19 * (facing + 1.0);
    // The sun shines through a leaf or a flag that is seen from behind.
    sun *= gl_FrontFacing ? 1.0 : 0.6;
    return color * mix(vec3(0.56, 0.6, 0.76), vec3(1.08, 1.06, 1.02), max(sun, pf_finish.x));
}
