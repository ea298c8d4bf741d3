/* The kinds of file that a video can be. */
#pragma once

#include <stdbool.h>

typedef struct VideoFormat {
    const char *extension;
    int width, fps; /* unless others are asked for */
    int most_fps;
    bool sound;
    bool palette;                /* it has few colours, which are chosen from some sample frames */
    const char *const *encoding; /* ffmpeg's options for it; a NULL follows the last */
} VideoFormat;

extern const VideoFormat VIDEO_MP4;

/* By the name's extension. NULL where that is no video's. */
const VideoFormat *video_format_of(const char *path);
