#include "play/last_replay.h"

#include "base/mem.h"
#include "replay/file.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct Job {
    SDL_Thread *thread;
    SDL_atomic_t done;
    const Saves *saves; /* only its folder is read, which never changes */
    Text text;
    bool written;
} Job;

static int write_job(void *data) {
    Job *job = data;
    char *path = saves_path(job->saves, LAST_REPLAY_NAME);
    job->written = path && os_make_folders(job->saves->folder) == 0 &&
                   os_write_file(path, job->text.chars, job->text.length) == 0;
    free(path);
    SDL_AtomicSet(&job->done, 1);
    return 0;
}

void last_replay_save(LastReplay *last, Saves *saves, const Replay *replay, const Level *level) {
    last_replay_wait(last, saves);
    Job *job = last->job = mem_alloc(1, sizeof *job);
    job->saves = saves;
    replay_format(replay, level, NULL, &job->text);
    /* While any file is unsaved, only saves_write() knows what to do with the next. */
    bool plain = saves->unsaved_count == 0 && job->text.length <= REPLAY_MAX_BYTES;
    if (plain) job->thread = SDL_CreateThread(write_job, "last replay", job);
    if (!job->thread) last_replay_wait(last, saves);
}

void last_replay_poll(LastReplay *last, Saves *saves) {
    if (last->job && SDL_AtomicGet(&last->job->done)) last_replay_wait(last, saves);
}

void last_replay_wait(LastReplay *last, Saves *saves) {
    Job *job = last->job;
    if (!job) return;
    SDL_WaitThread(job->thread, NULL);
    /* A second try, on this thread, which reports what is wrong and keeps the text. */
    if (!job->written) saves_write(saves, LAST_REPLAY_NAME, job->text.chars);
    text_free(&job->text);
    free(job);
    last->job = NULL;
}
