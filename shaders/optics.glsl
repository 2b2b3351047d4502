// From the space to the screen. It is `struct optics` of plugins/vulkan/sight.h.

layout(set = 1, binding = 2, std140) uniform Optics {
    vec4 to_camera[3];
    vec4 scale_and_center; // from a distorted ray to clip coordinates
    vec4 k1_k2_p1_p2;
    vec4 k3_to_k6;
    vec4 s1_to_s4;
    vec4 limits; // the nearest depth; the longest ray that is distorted; half the target's pixels
};

// What the distortion adds to a ray.
vec2 bend(vec2 at) {
    float r2 = dot(at, at);
    float above = 1.0 + r2 * (k1_k2_p1_p2.x + r2 * (k1_k2_p1_p2.y + r2 * k3_to_k6.x));
    float below = 1.0 + r2 * (k3_to_k6.y + r2 * (k3_to_k6.z + r2 * k3_to_k6.w));
    vec2 tangential = k1_k2_p1_p2.zw * (2.0 * at.x * at.y) + k1_k2_p1_p2.wz * (r2 + 2.0 * at * at);
    return at * (above / below - 1.0) + tangential + r2 * (s1_to_s4.xz + r2 * s1_to_s4.yw);
}

vec4 project(vec3 position) {
    vec4 at = vec4(position, 1.0);
    vec3 seen = vec3(dot(to_camera[0], at), dot(to_camera[1], at), dot(to_camera[2], at));
    float ahead = max(seen.z, limits.x);
    vec2 ray = seen.xy / ahead;
    vec2 bent = seen.xy + ahead * bend(ray * min(1.0, limits.y / max(length(ray), 1e-9)));
    return vec4(bent * scale_and_center.xy + seen.z * scale_and_center.zw, limits.x, seen.z);
}
