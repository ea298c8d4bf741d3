#include "video/video.h"

#include "base/path.h"
#include "video/avi.h"
#include "video/ffmpeg.h"
#include "video/frames.h"

#include <stdlib.h>

enum { MOST_SAMPLES = 48 }; /* frames from which a palette is chosen */
enum { SECONDS_TO_GUESS = 2, MINUTE = 60 };

/* The game's own balance, and as loud as it goes. */
static const double MUSIC_VOLUME = 0.875, EFFECTS_VOLUME = 1;

typedef struct Work {
    const Recording *recording;
    const VideoOptions *options;
    VideoProgress progress;
    Schedule schedule;
    Offscreen picture;
    Child *ffmpeg;
    int sent, total; /* pictures, samples included */
    bool stopped;
} Work;

VideoOptions video_defaults(const VideoFormat *format) {
    return (VideoOptions){format, format->width, format->width * 9 / 16, format->fps,
                          .to = REPLAY_MAX_TICKS};
}

char *video_progress_text(double done, double seconds) {
    int percent = (int)(done * 100);
    if (seconds < SECONDS_TO_GUESS || percent == 0) return string_format("%d%%", percent);
    int left = (int)ceil(seconds / done - seconds);
    return string_format("%d%%, %d:%02d left", percent, left / MINUTE, left % MINUTE);
}

static bool go_on(Work *work) {
    work->stopped =
        !work->progress.report(work->progress.context, (double)work->sent / work->total);
    return !work->stopped;
}

/* Plays it through, and sends one frame in every `stride`. `track` may be NULL. */
static bool send_frames(Work *work, int stride, Soundtrack *track) {
    Frames *frames =
        frames_new(work->recording, work->options, &work->schedule, work->picture.canvas, track);
    Text sound = {0};
    bool going = true;
    for (int i = 0; going && i <= work->schedule.frames; i++) {
        frames_next(frames, &sound);
        going = avi_add_sound(work->ffmpeg, &sound) && go_on(work);
        if (!going || i % stride != 0 || i == work->schedule.frames) continue;
        frames_draw(frames);
        going = avi_add_picture(work->ffmpeg, &work->picture);
        work->sent++;
    }
    frames_free(frames);
    return going;
}

static bool send_all(Work *work, int sample_stride) {
    const VideoOptions *options = work->options;
    char *assets = path_resource("assets");
    offscreen_open_for_video(&work->picture, options->width, options->height, assets);
    Soundtrack *track = options->format->sound ? soundtrack_new(assets, ffmpeg_decode_music) : NULL;
    if (track) audio_set_volumes(soundtrack_audio(track), MUSIC_VOLUME, EFFECTS_VOLUME);
    bool sent = avi_begin(work->ffmpeg, options) &&
                (!options->format->palette || send_frames(work, sample_stride, NULL)) &&
                send_frames(work, 1, track);
    soundtrack_free(track);
    offscreen_close(&work->picture);
    free(assets);
    return sent;
}

static int divide_up(int count, int by) { return (count + by - 1) / by; }

static VideoOutcome encode(Work *work, const char *path, char **problem) {
    const VideoFormat *format = work->options->format;
    int frames = work->schedule.frames, stride = divide_up(frames, MOST_SAMPLES);
    int samples = format->palette ? divide_up(frames, stride) : 0;
    work->total = samples + frames;
    work->ffmpeg = ffmpeg_start(format, samples, path, problem);
    if (!work->ffmpeg) return VIDEO_FAILED;
    bool sent = send_all(work, stride);
    if (work->stopped) {
        child_kill(work->ffmpeg);
        return VIDEO_STOPPED;
    }
    if (ffmpeg_finish(work->ffmpeg, problem) && !sent)
        *problem = string_copy("ffmpeg ended before the video did");
    /* Ctrl-C reaches ffmpeg as well, which may be the first to give up. */
    if (!go_on(work)) return VIDEO_STOPPED;
    return *problem ? VIDEO_FAILED : VIDEO_MADE;
}

VideoResult video_write(const Recording *recording, const VideoOptions *options, const char *path,
                        VideoProgress progress) {
    Work work = {.recording = recording, .options = options, .progress = progress};
    VideoResult result = {.outcome = VIDEO_STOPPED};
    if (schedule_make(&work.schedule, recording, options, progress))
        result.outcome = work.schedule.frames ? encode(&work, path, &result.problem) : VIDEO_EMPTY;
    result.ticks = work.schedule.starts[recording->count];
    result.failed_check = work.schedule.failed_check;
    schedule_free(&work.schedule);
    return result;
}
