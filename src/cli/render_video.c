#include "cli/render.h"

#include "base/draft.h"
#include "base/os.h"
#include "cli/ghosts.h"
#include "video/video.h"

#include <errno.h>
#include <stdlib.h>

enum { BAR_CELLS = 30 };

static const double REDRAW_SECONDS = 0.1;

typedef struct Bar {
    bool shown; /* only a terminal gets one */
    double started, drawn;
} Bar;

static void draw_bar(double done, double seconds) {
    char cells[BAR_CELLS + 1] = "", *text = video_progress_text(done, seconds);
    for (int i = 0; i < BAR_CELLS; i++) cells[i] = i < (int)(done * BAR_CELLS) ? '#' : '.';
    fprintf(stderr, "\r[%s] %s\033[K", cells, text);
    free(text);
}

static bool report(void *context, double done) {
    Bar *bar = context;
    double now = os_seconds();
    if (bar->shown && now >= bar->drawn + REDRAW_SECONDS) {
        draw_bar(done, now - bar->started);
        bar->drawn = now;
    }
    return !os_interrupted();
}

static int tell(const Call *call, const Rendering *rendering, const VideoResult *result) {
    if (result->failed_check >= 0)
        cli_complain("warning: the check at tick %d of %s does not hold, so the video may not show "
                     "what was played",
                     result->failed_check, rendering->input);
    switch (result->outcome) {
    case VIDEO_MADE: return STATUS_YES;
    case VIDEO_STOPPED: cli_complain("interrupted; %s was not written", rendering->output); break;
    case VIDEO_FAILED:
        cli_complain("cannot write %s: %s", rendering->output, result->problem);
        return STATUS_WRONG_CALL;
    case VIDEO_EMPTY:
        if (result->ticks > 0)
            return call_refuse(call, "--from must be before the end, which is at tick %d",
                               result->ticks);
        cli_complain("%s has no inputs, so there is nothing to show", rendering->input);
    }
    return STATUS_NO;
}

static int fill_draft(const Call *call, const Rendering *rendering, const Recording *recording,
                      const VideoOptions *options, const Draft *draft) {
    Bar bar = {.shown = os_is_terminal(stderr), .started = os_seconds()};
    VideoResult result =
        video_write(recording, options, draft->path, (VideoProgress){report, &bar});
    if (bar.shown) fputs("\r\033[K", stderr);
    int status = tell(call, rendering, &result);
    free(result.problem);
    return status == STATUS_YES ? cli_report_write(rendering->output, draft_keep(draft)) : status;
}

static int write_video(const Call *call, const Rendering *rendering, const Recording *recording,
                       const VideoOptions *options) {
    os_catch_termination();
    Draft draft;
    int error = draft_open(&draft, rendering->output), status = STATUS_WRONG_CALL;
    if (error == ESPIPE)
        cli_complain("cannot write %s: a video needs a plain file", rendering->output);
    else if (cli_report_write(rendering->output, error) == STATUS_YES)
        status = fill_draft(call, rendering, recording, options, &draft);
    draft_close(&draft);
    return status;
}

static bool read_options(const Call *call, Rendering *rendering, VideoOptions *options) {
    rendering_size_view(rendering, options->width);
    /* Players want even sizes, as colour is stored for blocks of two by two. */
    options->width = rendering->width / 2 * 2;
    options->height = rendering->height / 2 * 2;
    options->buttons = call_option(call, "buttons") != NULL;
    options->overlay = rendering->overlay;
    options->scene = rendering->scene;
    return call_int(call, "fps", 1, options->format->most_fps, &options->fps) &&
           call_int(call, "from", 0, REPLAY_MAX_TICKS - 1, &options->from) &&
           call_int(call, "to", options->from + 1, REPLAY_MAX_TICKS, &options->to);
}

static bool would_lose(const Call *call, const char *output, const char *path,
                       const Recording *recording) {
    return call_would_lose(call, output, path) ||
           call_would_lose(call, output, recording->file.level_path);
}

static bool would_lose_an_input(const Call *call, const Rendering *rendering,
                                const Recording *recording, const Rivals *ghosts) {
    const Strings *paths = call_values(call, "ghost");
    for (int i = 0; i < ghosts->count; i++)
        if (would_lose(call, rendering->output, paths->items[i], ghosts->list[i].recording))
            return true;
    return would_lose(call, rendering->output, rendering->input, recording);
}

static void warn_of_misfits(const Recording *recording, const Rivals *ghosts) {
    int count = 0;
    const Level **levels = recording_levels(recording, &count);
    Strings misfits = rivals_misfits(ghosts, levels, count);
    for (size_t i = 0; i < misfits.count; i++) cli_complain("warning: %s", misfits.items[i]);
    strings_free(&misfits);
    free(levels);
}

int render_video(const Call *call, Rendering rendering, const VideoFormat *format) {
    VideoOptions options = video_defaults(format);
    if (!read_options(call, &rendering, &options)) return STATUS_WRONG_CALL;
    Diagnostics diagnostics = {0};
    Recording *recording = cli_read_recording(rendering.input, &diagnostics);
    int status = cli_report(&diagnostics);
    if (status == STATUS_YES) status = call_read_ghosts(call, &options.ghosts);
    if (status == STATUS_YES && would_lose_an_input(call, &rendering, recording, &options.ghosts))
        status = STATUS_WRONG_CALL;
    if (status == STATUS_YES) {
        warn_of_misfits(recording, &options.ghosts);
        status = write_video(call, &rendering, recording, &options);
    }
    rivals_free(&options.ghosts);
    recording_free(recording);
    return status;
}
