// What a full-screen effect is written against: version 1 of the interface. An effect is a fragment
// shader that starts with these lines, and sets pf_result:
//
//     #version 450
//     #extension GL_GOOGLE_include_directive : require
//     #include "playfield/effect.glsl"
//
//     void main() { pf_result = texture(pf_picture, pf_place); }

layout(location = 0) noperspective in vec2 pf_place; // on the table, in 0..1

layout(location = 0) out vec4 pf_result; // its alpha does not count

layout(set = 0, binding = 0) uniform sampler2D pf_picture; // all that has been drawn

layout(push_constant) uniform PfEffect {
    vec4 parameters[2];
    vec2 pixels; // of the picture, which a slow renderer makes smaller
} pf_effect;
