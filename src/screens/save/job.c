#include "screens/save/job.h"

#include "base/draft.h"
#include "base/mem.h"
#include "base/os.h"
#include "replay/playback.h"
#include "store/exports.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct SaveJob {
    char *folder, *title, *extension, *text;
    VideoOptions video; /* with no format where there is to be none */
    SDL_Thread *thread;
    _Atomic float progress;
    atomic_bool cancelled, over;
    SaveResult result; /* the thread's own until it is over */
};

static bool report(void *context, double done) {
    SaveJob *job = context;
    job->progress = (float)done;
    return !job->cancelled;
}

static int create(const SaveJob *job, int ticks, const char *extension, const char *text,
                  char **path) {
    char *stem = exports_stem(job->title, ticks);
    int error = exports_create(job->folder, stem, extension, text, path);
    free(stem);
    return error;
}

/* A level may be finished before its inputs end. */
static int ticks_played(const SaveJob *job, const Recording *recording) {
    int ticks = 0;
    Sim *sim = NULL;
    for (int i = 0; i < recording->count && !job->cancelled; i++) {
        const RecordedAttempt *recorded = &recording->attempts[i];
        if (!sim || sim_level(sim) != recorded->level) {
            sim_free(sim);
            sim = sim_new(recorded->level);
        }
        Playback playback = playback_start(sim, recorded->replay);
        while (!playback_is_over(&playback) && !job->cancelled) playback_step(&playback);
        ticks += playback_tick(&playback);
        playback_end(&playback);
    }
    sim_free(sim);
    return ticks;
}

static int save_text(SaveJob *job, const Recording *recording) {
    int ticks = ticks_played(job, recording);
    return job->cancelled ? 0 : create(job, ticks, job->extension, job->text, &job->result.path);
}

/* The name is claimed only now, by an empty file, so that none ever stands for half a video. */
static int keep_video(SaveJob *job, Draft *draft, int ticks) {
    int error = create(job, ticks, job->video.format->extension, "", &draft->target);
    if (error) return error;
    job->result.path = string_copy(draft->target);
    error = draft_keep(draft);
    if (error) os_remove(draft->target);
    return error;
}

static int fill_draft(SaveJob *job, const Recording *recording, Draft *draft) {
    VideoResult made =
        video_write(recording, &job->video, draft->path, (VideoProgress){report, job});
    if (made.outcome == VIDEO_FAILED) job->result.problem = string_copy(made.problem);
    if (made.outcome == VIDEO_EMPTY) job->result.problem = string_copy("It has nothing to show.");
    free(made.problem);
    return made.outcome == VIDEO_MADE ? keep_video(job, draft, made.ticks) : 0;
}

static int save_video(SaveJob *job, const Recording *recording) {
    Draft draft;
    int error = draft_open_in(&draft, job->folder);
    if (!error) error = fill_draft(job, recording, &draft);
    draft_close(&draft);
    return error;
}

static void save(SaveJob *job, const Recording *recording) {
    int error = os_make_folders(job->folder);
    if (!error) error = (job->video.format ? save_video : save_text)(job, recording);
    if (!error) return;
    free(job->result.path);
    job->result = (SaveResult){
        .problem = string_format("Cannot write in %s: %s", job->folder, os_error_text(error))};
}

static int run(void *context) {
    SaveJob *job = context;
    Diagnostics faults = {0};
    Recording *recording =
        recording_read(document_parse(job->title, job->text, strlen(job->text), &faults));
    if (recording)
        save(job, recording);
    else
        job->result.problem = string_copy(faults.items[0].message);
    recording_free(recording);
    diagnostics_free(&faults);
    job->over = true;
    return 0;
}

SaveJob *save_job_start(SaveOrder order) {
    SaveJob *job = mem_alloc(1, sizeof *job);
    job->folder = string_copy(order.folder);
    job->title = string_copy(order.title);
    job->extension = string_copy(order.extension);
    job->text = string_copy(order.text);
    if (order.video) job->video = *order.video;
    job->thread = SDL_CreateThread(run, "save", job);
    if (!job->thread) {
        job->result.problem = string_copy(SDL_GetError());
        job->over = true;
    }
    return job;
}

double save_job_progress(SaveJob *job) { return job->progress; }
bool save_job_is_over(SaveJob *job) { return job->over; }
void save_job_cancel(SaveJob *job) { job->cancelled = true; }

SaveResult save_job_finish(SaveJob *job) {
    SDL_WaitThread(job->thread, NULL);
    SaveResult result = job->result;
    free(job->folder);
    free(job->title);
    free(job->extension);
    free(job->text);
    free(job);
    return result;
}
