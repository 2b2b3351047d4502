#version 450
#extension GL_GOOGLE_include_directive : require
// The particles of the space.

#include "optics.glsl"
#include "point.glsl"
#include "space_view.glsl"

layout(push_constant) uniform Constants {
    float largest_point;
};

void main() {
    vec4 clip = project(position);
    float depth = max(clip.w, limits.x);
    show(clip, (clip.xy / depth + 1.0) * limits.zw, scale_and_center.y * limits.w / depth, largest_point,
         life.w == SPACE_VIEW && clip.w > limits.x);
}
