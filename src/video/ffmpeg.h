/* All that is said to ffmpeg on its command line, and what to tell the user when it fails. Each
 * `problem` is such a message, for free(). */
#pragma once

#include "base/child.h"
#include "video/format.h"

/* It awaits video/avi.h's stream, in which the first `samples` pictures only choose a palette. NULL
 * with a problem where it cannot be started. */
Child *ffmpeg_start(const VideoFormat *format, int samples, const char *path, char **problem);

/* As child_finish(), with a problem for false. */
bool ffmpeg_finish(Child *ffmpeg, char **problem);

/* A soundtrack's MusicDecoder. It warns of a file that it cannot read. */
void ffmpeg_decode_music(const char *path, Text *frames);
