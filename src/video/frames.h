/* A recording, played one frame of a video after another, to be seen and heard as `watch` has it.
 * All that it is given must outlive it. */
#pragma once

#include "audio/soundtrack.h"
#include "video/schedule.h"

typedef struct Frames Frames;

/* Before the first frame. `track` is NULL for a silent video. */
Frames *frames_new(const Recording *recording, const VideoOptions *options,
                   const Schedule *schedule, Canvas *canvas, Soundtrack *track);
void frames_free(Frames *frames);

/* Moves on to the next frame, and adds the sound up to there. One call more than there are frames
 * adds the rest of it. */
void frames_next(Frames *frames, Text *sound);

/* Covers the canvas with that frame. It costs far more than moving on. */
void frames_draw(const Frames *frames);
