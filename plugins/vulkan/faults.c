#include "faults.h"

const char *fault_text(enum fault fault) {
    static const char *const texts[FAULT_COUNT] = {
        [FAULT_HEADER] = "is shorter than its own `size`, and is not drawn. Build scenes with the "
                         "kit's canvas",
        [FAULT_SPAN] = "has an array that is misaligned, has too short a stride or lies outside "
                       "the message, and is not drawn. Build scenes with the kit's canvas",
        [FAULT_NUMBER] = "has a number that is not finite or is over 1e9; what holds it is left "
                         "out. Look for a division by zero in the game",
        [FAULT_VIEW] = "has a view with no area, or more than 64 views; they are left out. Give "
                       "each view's world a width and a height",
        [FAULT_VIEW_INDEX] = "places something in a view that it lacks, so that is left out. "
                             "Views are numbered from 0",
        [FAULT_LAYER] = "has a shape in an unknown layer, which is left out. Use an enum pf_layer",
        [FAULT_RANGE] = "has a shape whose `first` and `count` run past the points or the text; "
                        "it is left out. Add paths and text with the kit's canvas",
        [FAULT_UTF8] = "has text that is not UTF-8; a replacement mark is drawn. Save the text "
                       "as UTF-8",
        [FAULT_NO_GLYPH] =
            "has a character that no installed font has, so it is not shown. Install "
            "a font for its script (Debian: fonts-noto-core or fonts-noto-cjk)",
        [FAULT_TOO_MUCH] = "needs more than 1,048,576 vertices, or as many points and letters; "
                           "the rest is left out. Draw less",
        [FAULT_TOO_MANY_PARTICLES] = "asks for more than 2,097,152 particles, and gets that many",
        [FAULT_TOO_MANY_SOURCES] = "has more than 4,096 emitters or 4,096 bursts; the rest are "
                                   "left out",
        [FAULT_ASSET] = "came with a texture whose size is not 1 to 8,192 a side, or whose pixels "
                        "lie outside its message; it is left out. Send it with pf_canvas_texture",
        [FAULT_TEXTURE_LIMIT] = "has a texture or video frame that is too large for the graphics "
                                "card, or is past 2,048 textures or 1 GiB in all; it is left out",
        [FAULT_NO_TEXTURE] = "has a sprite or a model whose texture has not been sent; it is left "
                             "out. Send textures in start",
        [FAULT_MARKS_AREA] =
            "has a `marks_area` with no width or height, so its marks are left out",
        [FAULT_CAMERA] = "has models but no camera, or a camera with no usable `fov`, lens or "
                         "viewport, which is left out",
        [FAULT_MESH] =
            "came with a mesh whose arrays lie outside its message, or whose indices are no whole "
            "triangles of its vertices; it is left out. Send it with pf_canvas_mesh",
        [FAULT_SHADER] = "came with a shader whose words are missing or lie outside its message; "
                         "it is not used. Send it with pf_canvas_shader",
        [FAULT_NO_MESH] =
            "has a model whose mesh has not been sent; it is left out. Send meshes in start",
        [FAULT_NO_SHADER] = "names a shader that has not been sent, or was sent for the other "
                            "role; the default is drawn. Send shaders in start",
        [FAULT_PROP_LIMIT] =
            "came with a mesh or shader past 1,536 of them or 1 GiB in all; it is left out",
        [FAULT_TOO_MANY_MODELS] = "has more than 131,072 models, 16 cameras or 8 effects, or shows "
                                  "over 1,048,576 models in all; the rest are left out",
        [FAULT_SHADER_REFUSED] =
            "names a shader that the graphics driver refuses; an effect is left out, and a model "
            "is drawn with the default. Update the driver, or simplify the shader",
        [FAULT_NO_SPARE] = "came with an asset that there is no memory to copy, so it will be "
                           "missing if the graphics card is started again. Close other programs",
    };
    return texts[fault];
}
