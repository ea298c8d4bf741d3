#include "app/play/reel.h"

#include "base/mem.h"
#include "level/read.h"
#include "replay/run.h"

#include <assert.h>
#include <stdlib.h>

/* A thing is known by its place, so that a ghost from an older map still has its checkpoints. */
static Vec place_of(const Event *event, const Level *level) {
    bool anywhere = event->kind == EVENT_FINISH || event->thing == NO_THING;
    return anywhere ? vec(0, 0) : level->things[event->thing].from;
}

static void note_milestones(Reel *reel, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->kind != EVENT_CHECKPOINT && event->kind != EVENT_PRESENT &&
            event->kind != EVENT_FINISH)
            continue;
        reel->milestones = mem_reserve(reel->milestones, &reel->milestone_capacity,
                                       reel->milestone_count + 1, sizeof *reel->milestones);
        reel->milestones[reel->milestone_count++] =
            (Milestone){event->kind, reel_tick(reel), place_of(event, reel->file.level)};
    }
}

/* Plays it once through, which fills the timeline, and learns what happens on the way. */
static void survey(Reel *reel) {
    const Replay *replay = &reel->file.replay;
    const World *world = reel_world(reel);
    size_t next_check = 0;
    for (int tick = 0;; tick++) {
        bool last = tick == replay_ticks(replay) || world->finished;
        for (; next_check < replay->check_count; next_check++) {
            const Check *check = &replay->checks[next_check];
            if (check->tick > tick && !last) break;
            if (reel->failed_check < 0 && check->hash != world_hash(world))
                reel->failed_check = tick;
        }
        if (last) return;
        note_milestones(reel, timeline_record(reel->timeline, replay_buttons(replay, tick)));
    }
}

static bool read_run_part(Document *document, int part, Reel *reel) {
    Run run = {0};
    if (!run_read_document(document, &run)) return false;
    const RunStage *chosen_stage = NULL;
    const Replay *chosen = NULL;
    reel->part_count = 0;
    for (const RunStage *stage = run.stages; stage < run.stages + run.stage_count; stage++) {
        for (size_t i = 0; i < stage->attempt_count; i++, reel->part_count++) {
            if (reel->part_count > part) continue;
            if (chosen) reel->ticks_before += replay_ticks(chosen);
            chosen_stage = stage;
            chosen = &stage->attempts[i];
            reel->part = reel->part_count;
        }
    }
    assert(chosen);
    reel->file = (ReplayFile){replay_copy(chosen), level_copy(chosen_stage->level), NULL};
    run_free(&run);
    return true;
}

Reel *reel_open(const char *path, int part, Diagnostics *diagnostics) {
    Document *document = document_open(path, REPLAY_MAX_BYTES, diagnostics);
    if (!document) return NULL;
    Reel *reel = mem_alloc(1, sizeof *reel);
    *reel = (Reel){.part_count = 1, .failed_check = -1};
    bool good = run_is_document(document) ? read_run_part(document, part, reel)
                                          : replay_read_document(document, NULL, &reel->file);
    document_free(document);
    if (!good) {
        free(reel);
        return NULL;
    }
    reel->sim = sim_new(reel->file.level);
    reel->timeline = timeline_new(reel->sim, &reel->file.replay.setup);
    reel->before = world_new();
    survey(reel);
    reel_seek(reel, 0);
    return reel;
}

void reel_close(Reel *reel) {
    if (!reel) return;
    timeline_free(reel->timeline);
    sim_free(reel->sim);
    replay_file_free(&reel->file);
    free(reel->before);
    free(reel->milestones);
    free(reel);
}

const Events *reel_step(Reel *reel) {
    world_copy(reel->before, reel_world(reel));
    return timeline_step(reel->timeline);
}

void reel_seek(Reel *reel, int tick) {
    timeline_seek(reel->timeline, tick);
    world_copy(reel->before, reel_world(reel));
}

void reel_follow(Reel *reel, int tick) {
    if (tick <= 0 || tick > reel_length(reel)) {
        reel_seek(reel, tick);
    } else if (tick != reel_tick(reel)) {
        timeline_seek(reel->timeline, tick - 1);
        reel_step(reel);
    }
}

int reel_tick_of(const Reel *reel, const Event *event, const Level *level) {
    Vec at = place_of(event, level);
    for (size_t i = 0; i < reel->milestone_count; i++) {
        const Milestone *milestone = &reel->milestones[i];
        if (milestone->kind == event->kind && milestone->at.x == at.x && milestone->at.y == at.y)
            return milestone->tick;
    }
    return -1;
}
