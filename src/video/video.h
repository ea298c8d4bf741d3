/* A replay or a full run as a video file. The game draws the frames and mixes the sound, with no
 * window and no device, and ffmpeg encodes them. Any thread may do it. */
#pragma once

#include "play/rivals.h"
#include "video/format.h"
#include "view/scene.h"

typedef struct VideoOptions {
    const VideoFormat *format;
    int width, height; /* both even */
    int fps;
    int from, to; /* ticks on its clock, which in a run goes on from attempt to attempt */
    bool buttons, overlay;
    SceneOptions scene;
    Rivals ghosts; /* borrowed */
} VideoOptions;

/* All of it, at 16:9 and that format's own size and rate. */
VideoOptions video_defaults(const VideoFormat *format);

/* Called many times a second, with the share that is done. Returning false stops the work. */
typedef struct VideoProgress {
    bool (*report)(void *context, double done);
    void *context;
} VideoProgress;

/* "41%, 0:12 left", for free(). `seconds` have passed so far. */
char *video_progress_text(double done, double seconds);

typedef enum VideoOutcome {
    VIDEO_MADE,
    VIDEO_STOPPED,
    VIDEO_EMPTY, /* the recording ends before `from`, or at it */
    VIDEO_FAILED,
} VideoOutcome;

typedef struct VideoResult {
    VideoOutcome outcome;
    char *problem;    /* for free(), whatever the outcome; it says why a video failed */
    int ticks;        /* of the whole recording */
    int failed_check; /* the tick of the first of its checks that does not hold, or -1 */
} VideoResult;

/* Writes straight over `path`, and may leave half a file there: give it a base/draft.h. */
VideoResult video_write(const Recording *recording, const VideoOptions *options, const char *path,
                        VideoProgress progress);
