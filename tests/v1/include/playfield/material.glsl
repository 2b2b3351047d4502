// What a material is written against: version 1 of the interface. A material is a fragment shader
// that starts with these lines, and sets pf_result:
//
//     #version 450
//     #extension GL_GOOGLE_include_directive : require
//     #include "playfield/material.glsl"
//
//     void main() { pf_result = pf_shade(pf_surface(), pf_normal); }

layout(location = 0) in vec3 pf_position;        // in the space
layout(location = 1) in vec3 pf_normal;          // in the space; not of length 1
layout(location = 2) in vec2 pf_place;           // in the texture
layout(location = 3) in vec4 pf_color;           // the model's times the mesh's
layout(location = 4) flat in vec4 pf_parameters; // the model's
layout(location = 5) flat in vec2 pf_finish;     // the model's glow and shine

// With alpha multiplied in, as is the texture. Alpha counts only if the model is transparent.
layout(location = 0) out vec4 pf_result;

layout(set = 0, binding = 0) uniform sampler2D pf_texture; // white, if the model has none
layout(set = 1, binding = 1) uniform sampler2DShadow pf_shadow_map;

layout(set = 1, binding = 0, std140) uniform PfSight {
    vec4 eye;        // xyz
    vec4 toward_sun; // xyz, of length 1
    vec4 up;         // xyz, of length 1
    vec4 sun;
    vec4 sky;
    vec4 ground;
    vec4 fog;
    vec4 fog_reach; // x: where it starts; y: 1 / how far it takes to thicken
    vec4 to_shadow_map[3];
    vec4 shadow; // x: a texel's width in the space; y: in the map; z: 1 if there are shadows
} pf_sight;

// The model's colour with its texture, with alpha multiplied in.
vec4 pf_surface() {
    return vec4(pf_color.rgb * pf_color.a, pf_color.a) * texture(pf_texture, pf_place);
}

// 0 in a shadow, 1 in the sun. The normal has length 1.
float pf_sunshine(vec3 normal) {
    vec4 lifted = vec4(pf_position + normal * (1.5 * pf_sight.shadow.x), 1.0);
    vec3 at = vec3(dot(pf_sight.to_shadow_map[0], lifted), dot(pf_sight.to_shadow_map[1], lifted),
                   dot(pf_sight.to_shadow_map[2], lifted));
    vec2 from_middle = abs(at.xy - 0.5);
    float within = clamp(10.0 - 20.0 * max(from_middle.x, from_middle.y), 0.0, 1.0);
    return mix(1.0, textureLod(pf_shadow_map, at, 0.0), within * pf_sight.shadow.z);
}

// A surface under the scene's light, shadows and fog.
vec4 pf_shade(vec4 surface, vec3 normal) {
    normal = normalize(gl_FrontFacing ? normal : -normal);
    vec3 to_eye = pf_sight.eye.xyz - pf_position;
    float distance = length(to_eye);
    float facing = max(dot(normal, pf_sight.toward_sun.xyz), 0.0);
    vec3 sun = pf_sight.sun.rgb * pf_sunshine(normal);
    vec3 around = mix(pf_sight.ground.rgb, pf_sight.sky.rgb, 0.5 + 0.5 * dot(normal, pf_sight.up.xyz));
    vec3 color = surface.rgb * mix(around + sun * facing, vec3(1.0), pf_finish.x);

    float gleam = max(dot(normal, normalize(to_eye / distance + pf_sight.toward_sun.xyz)), 0.0);
    for (int squaring = 0; squaring < 5; squaring++) {
        gleam *= gleam;
    }
    color += sun * (gleam * min(4.0 * facing, 1.0) * pf_finish.y * surface.a);

    float fog = clamp((distance - pf_sight.fog_reach.x) * pf_sight.fog_reach.y, 0.0, 1.0);
    return vec4(mix(color, pf_sight.fog.rgb * surface.a, fog * pf_sight.fog.a), surface.a);
}
