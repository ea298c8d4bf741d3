#include "cli/render.h"

#include "base/mem.h"
#include "base/path.h"
#include "cli/ghosts.h"
#include "store/snowpack.h"

enum { SMALLEST_SIDE = 64 };

void rendering_size_view(Rendering *rendering, int usual_width) {
    if (!rendering->width)
        rendering->width = rendering->height ? rendering->height * 16 / 9 : usual_width;
    if (!rendering->height) rendering->height = rendering->width * 9 / 16;
}

/* Any other name gets a PNG, as /dev/stdout must. */
static bool promises_another_format(const char *path) {
    static const char *const OTHERS[] = {".avi", ".bmp", ".flv",  ".jpeg", ".jpg",  ".m4v",
                                         ".mkv", ".mov", ".mpeg", ".mpg",  ".ogv",  ".pdf",
                                         ".svg", ".tif", ".tiff", ".wmv",  ".webp", ".avif"};
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        if (path_has_extension(path, OTHERS[i])) return true;
    return false;
}

/* Returns a status, having said what does not go together. */
static int check_picture(const Call *call, const Rendering *rendering) {
    static const char *const FOR_VIDEO[] = {"fps", "from", "to", "buttons", "ghost"};
    static const char CURE[] = "end the output's name in .mp4, .webm or .gif";
    if (promises_another_format(rendering->output))
        return call_refuse(call, "render writes .png, .mp4, .webm and .gif, and '%s' is none",
                           rendering->output);
    if (path_has_extension(rendering->input, ".run"))
        return call_refuse(call, "a full run makes a video, not a picture; %s", CURE);
    for (int i = 0; i < COUNT_OF(FOR_VIDEO); i++)
        if (call_option(call, FOR_VIDEO[i]))
            return call_refuse(call, "--%s is for a video; %s", FOR_VIDEO[i], CURE);
    return STATUS_YES;
}

static int check_video(const Call *call, const Rendering *rendering) {
    if (path_has_extension(rendering->input, ".level"))
        return call_refuse(call, "a video needs a replay or a run; for a level's picture, end the "
                                 "output's name in .png");
    if (call_option(call, "tick"))
        return call_refuse(call, "--tick is for a picture; a video takes --from and --to");
    return STATUS_YES;
}

static int run(const Call *call) {
    Rendering rendering = {.input = call->operands[0],
                           .output = call_option(call, "output"),
                           .overlay = call_option(call, "overlay") != NULL,
                           .scene.high_contrast = call_option(call, "high-contrast") != NULL};
    if (!call_int(call, "width", SMALLEST_SIDE, RENDER_LARGEST_SIDE, &rendering.width) ||
        !call_int(call, "height", SMALLEST_SIDE, RENDER_LARGEST_SIDE / 2, &rendering.height) ||
        call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") ||
        call_would_replace(call, "output", ".run") ||
        call_would_replace(call, "output", SNOWPACK_EXTENSION))
        return STATUS_WRONG_CALL;
    const VideoFormat *format = video_format_of(rendering.output);
    int status = (format ? check_video : check_picture)(call, &rendering);
    if (status != STATUS_YES) return status;
    return format ? render_video(call, rendering, format) : render_picture(call, rendering);
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Draw a level or a route as a PNG, or make a video of a replay or a run",
    .details =
        "An output that ends in .mp4, .webm or .gif is a video, which needs ffmpeg. A second\n"
        "is 120 ticks, and a run's go on from level to level.\n\n"
        "With --tick it draws the game's view at that tick, or at the finish if that comes\n"
        "first. No button is held once the inputs have ended. It needs no display.",
    .options = {{"output", "FILE", "The picture or the video to write", 'o', true},
                {.name = "tick", .value = "N", .help = "Draw the game's view at this tick"},
                {.name = "width", .value = "N", .help = "The width in pixels"},
                {.name = "height", .value = "N", .help = "The height in pixels"},
                {.name = "overlay", .help = "Add the grid, shapes, detectors and jump arcs"},
                {.name = "high-contrast", .help = "Draw as that comfort setting does"},
                {.name = "fps", .value = "N", .help = "A video's frames a second (60; a GIF's 25)"},
                {.name = "from", .value = "TICK", .help = "Start the video at this tick"},
                {.name = "to", .value = "TICK", .help = "End the video at this tick"},
                {.name = "buttons", .help = "Show the buttons that are held, in a video"},
                GHOST_OPTION},
    .run = run,
};
