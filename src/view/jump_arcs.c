#include "view/jump_arcs.h"

#include "base/mem.h"

#include <stdlib.h>

enum { LONGEST_JUMP = 2 * TICKS_PER_SECOND, TICKS_PER_DOT = 4 };

/* Work is counted in ticks of one active ball. A sleeping one costs far less. */
enum { WORK_FOR_A_FRAME = 2000, SLEEPERS_PER_UNIT = 8 };

static void begin_jump(JumpArcs *arcs, Buttons direction) {
    world_copy(arcs->trial, arcs->start);
    arcs->trial->held &= (Buttons)~BUTTON_JUMP;
    arcs->direction = direction;
    arcs->ticks = 0;
}

static void add_dot(Dots *dots, Vec at) {
    dots->list = mem_reserve(dots->list, &dots->room, dots->count + 1, sizeof at);
    dots->list[dots->count++] = at;
}

/* Returns whether the jump goes on. */
static bool try_tick(JumpArcs *arcs, Sim *sim, int *work) {
    const World *trial = arcs->trial;
    sim_tick(sim, arcs->trial, arcs->direction | BUTTON_JUMP);
    arcs->ticks++;
    *work += 1 + trial->ball_count / SLEEPERS_PER_UNIT;
    bool flying = false;
    for (const Ball *ball = trial->balls; ball < trial->balls + trial->ball_count; ball++) {
        *work += ball->active;
        if (!ball->active || (arcs->ticks > TICKS_PER_DOT && ball_grounded(ball))) continue;
        flying = true;
        if (arcs->ticks % TICKS_PER_DOT == 0) add_dot(&arcs->coming, ball->body.position);
    }
    return flying && !trial->finished && arcs->ticks < LONGEST_JUMP;
}

void jump_arcs_advance(JumpArcs *arcs, Sim *sim, const World *world, bool unhurried) {
    if (!arcs->start) *arcs = (JumpArcs){.start = world_new(), .trial = world_new()};
    if (arcs->direction == 0 || unhurried) {
        world_copy(arcs->start, world);
        arcs->coming.count = 0;
        begin_jump(arcs, BUTTON_LEFT);
    }
    for (int work = 0; arcs->direction != 0 && (unhurried || work < WORK_FOR_A_FRAME);) {
        if (try_tick(arcs, sim, &work)) continue;
        if (arcs->direction == BUTTON_LEFT) {
            begin_jump(arcs, BUTTON_RIGHT);
        } else {
            Dots old = arcs->shown;
            arcs->shown = arcs->coming;
            arcs->coming = old;
            arcs->direction = 0;
        }
    }
}

void jump_arcs_clear(JumpArcs *arcs) {
    arcs->shown.count = 0;
    arcs->direction = 0;
}

void jump_arcs_free(JumpArcs *arcs) {
    free(arcs->shown.list);
    free(arcs->coming.list);
    free(arcs->start);
    free(arcs->trial);
}
