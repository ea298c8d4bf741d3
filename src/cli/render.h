/* The two halves of `render`. Each returns the exit status. */
#pragma once

#include "cli/command.h"
#include "video/format.h"
#include "view/scene.h"

/* What both take from the command line. */
typedef struct Rendering {
    const char *input, *output;
    int width, height; /* 0 where they are not given */
    bool overlay;
    SceneOptions scene;
} Rendering;

/* Fills in what is not given, so that the game's view is 16:9 and by default that wide. */
void rendering_size_view(Rendering *rendering, int usual_width);

int render_picture(const Call *call, Rendering rendering);
int render_video(const Call *call, Rendering rendering, const VideoFormat *format);

enum { RENDER_LARGEST_SIDE = 8192 };
