/* Raw pictures and sound go to ffmpeg down one pipe, as the plainest AVI stream: no lengths, no
 * index. Its times are counts of frames, so the two cannot drift apart. Each returns false once
 * ffmpeg has stopped reading. */
#pragma once

#include "base/child.h"
#include "video/video.h"
#include "view/offscreen.h"

bool avi_begin(Child *ffmpeg, const VideoOptions *options);
bool avi_add_picture(Child *ffmpeg, const Offscreen *picture);

/* `sound` is a soundtrack's frames, and is left empty. */
bool avi_add_sound(Child *ffmpeg, Text *sound);
