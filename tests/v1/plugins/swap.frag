#version 450
#extension GL_GOOGLE_include_directive : require
#include "playfield/material.glsl"

// Red and blue change places.
void main() { pf_result = pf_shade(pf_surface().bgra, pf_normal); }
