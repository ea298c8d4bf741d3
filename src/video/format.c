#include "video/format.h"

#include "base/mem.h"
#include "base/path.h"
#include "sim/sim.h"

/* What every player takes: 4:2:0, in the colours of HD television. The file must say so too, or a
 * player guesses them from the picture's size. */
#define COMMON_COLOURS                                                                             \
    "-vf", "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p", "-colorspace", "bt709",     \
        "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"

/* clang-format off */
static const char *const MP4[] = {
    COMMON_COLOURS,
    "-c:v", "h264", "-preset", "veryfast", "-crf", "18",
    "-c:a", "aac", "-b:a", "192k",
    "-movflags", "+faststart", /* it plays while it downloads */
    "-f", "mp4", NULL};

static const char *const WEBM[] = {
    COMMON_COLOURS,
    "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "7", "-row-mt", "1",
    "-crf", "26", "-b:v", "0",
    "-c:a", "libopus", "-b:a", "128k",
    "-f", "webm", NULL};
/* clang-format on */

static const char *const GIF[] = {"-f", "gif", NULL};

const VideoFormat VIDEO_MP4 = {
    ".mp4", .width = 1280, .fps = 60, .most_fps = TICKS_PER_SECOND, .sound = true, .encoding = MP4,
};

static const VideoFormat VIDEO_WEBM = {
    ".webm",       .width = 1280,    .fps = 60, .most_fps = TICKS_PER_SECOND,
    .sound = true, .encoding = WEBM,
};

/* A GIF counts in hundredths of a second, and browsers slow down a frame that lasts only one. */
static const VideoFormat VIDEO_GIF = {
    ".gif", .width = 480, .fps = 25, .most_fps = 50, .palette = true, .encoding = GIF,
};

const VideoFormat *video_format_of(const char *path) {
    static const VideoFormat *const FORMATS[] = {&VIDEO_MP4, &VIDEO_WEBM, &VIDEO_GIF};
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (path_has_extension(path, FORMATS[i]->extension)) return FORMATS[i];
    return NULL;
}
