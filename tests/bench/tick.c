/* What a tick costs, in CPU time: alone, beside bare Chipmunk, with many balls, with many things.
 */
#include "machines.h"

#include "base/mem.h"
#include "base/os.h"
#include "level/read.h"
#include "sim/sim.h"

#include <assert.h>
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum {
    PASSES = 8,
    ROUNDS = 8,
    TICKS = 360,
    TURN_TICKS = 60,
    SPACING = 2,
    MARGIN = 8,
    THINGS = 200
};

typedef enum Scene { SNOWMAN, APART, TOUCHING } Scene;

static Buttons to_and_fro(int tick) { return tick / TURN_TICKS % 2 ? BUTTON_LEFT : BUTTON_RIGHT; }

static void repeat(Text *text, const char *piece, int times) {
    for (int i = 0; i < times; i++) text_add(text, piece);
}

/* Active balls on a floor; and on a shelf far above, 200 things of ten kinds if asked for. */
static Level *make_level(Scene scene, int balls, bool things) {
    int width = 2 * MARGIN + SPACING * (balls > THINGS ? balls : THINGS);
    Text text = {0};
    text_add(&text, "[map]\nG");
    if (things) repeat(&text, ".e.a.A.i.$.C.e.a.A.i", THINGS / 10);
    text_add(&text, things ? ".^.*.~.w.p..r.r.m.n\n" : "\n");
    repeat(&text, "X", width);
    repeat(&text, "\n.", 40);
    repeat(&text, ".", MARGIN);
    repeat(&text, scene == APART ? "b." : "b", scene == SNOWMAN ? 1 : balls);
    if (scene == SNOWMAN) text_add(&text, "\n.........2");
    text_add(&text, "\n");
    repeat(&text, "X", width);
    text_add(&text, "\n[legend]\nb = ball size=1 active\ne = crawler\na = plate weight=1 opens=A\n"
                    "A = door\ni = brittle weight=1\n");
    if (things)
        text_add(&text, "w = wind dir=up force=60\np = planet radius=1\nr = beam\n"
                        "m = lift to=n speed=2\nn = point\n");
    if (scene == TOUCHING) text_add(&text, "[rules]\nsize1.radius = 0.5\n");

    Diagnostics diagnostics = {0};
    Level *level = level_read_string("bench", text_string(&text), &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert(level);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return level;
}

/* Microseconds a tick, in the best of several rounds. */
static double time_ticks(Scene scene, int balls, bool things) {
    Level *level = make_level(scene, balls, things);
    Sim *sim = sim_new(level);
    World *world = world_new();
    double best = (double)INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        sim_start(sim, world, NULL);
        double start = os_cpu_seconds();
        for (int tick = 0; tick < TICKS; tick++) sim_tick(sim, world, to_and_fro(tick));
        best = lesser(best, os_cpu_seconds() - start);
        assert(world->ball_count == balls);
        for (int i = 0; i < balls; i++) assert(fabs(world->balls[i].body.velocity.x) > 5);
    }
    free(world);
    sim_free(sim);
    level_free(level);
    return best / TICKS * 1e6;
}

/* The same balls and motion in an ordinary warm space, with nothing else done to them. */
static double time_bare_steps(Scene scene, int balls) {
    double spacing = scene == APART ? SPACING : 1, radius = scene == APART ? 0.4 : 0.5;
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -50));
    cpSpaceSetCollisionSlop(space, 0.01);
    cpShape **shapes = mem_alloc((size_t)balls + 1, sizeof(cpShape *));
    cpBody **bodies = mem_alloc((size_t)balls, sizeof(cpBody *));
    shapes[balls] = cpSegmentShapeNew(cpSpaceGetStaticBody(space), cpv(0, 1), cpv(1000, 1), 0);
    for (int i = 0; i < balls; i++) {
        bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, (cpFloat)INFINITY));
        cpBodySetPosition(bodies[i], cpv(MARGIN + spacing * i, 1 + radius));
        shapes[i] = cpCircleShapeNew(bodies[i], radius + 0.005, cpvzero);
    }
    for (int i = 0; i <= balls; i++) cpSpaceAddShape(space, shapes[i]);

    double best = (double)INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = os_cpu_seconds();
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < balls && tick % TURN_TICKS == 0; i++)
                cpBodySetVelocity(bodies[i], cpv(8 * buttons_direction(to_and_fro(tick)), 0));
            cpSpaceStep(space, 1.0 / TICKS_PER_SECOND);
        }
        best = lesser(best, os_cpu_seconds() - start);
    }
    cpSpaceFree(space);
    for (int i = 0; i <= balls; i++) cpShapeFree(shapes[i]);
    for (int i = 0; i < balls; i++) cpBodyFree(bodies[i]);
    free(shapes);
    free(bodies);
    return best / TICKS * 1e6;
}

static void report_crowd(const char *name, Scene scene, bool things) {
    /* By turns, so that a slow spell on the machine does not fall on one side of a ratio. */
    double bare = (double)INFINITY, few = bare, many = bare;
    for (int pass = 0; pass < PASSES; pass++) {
        bare = lesser(bare, time_bare_steps(scene, 20));
        few = lesser(few, time_ticks(scene, 20, things));
        many = lesser(many, time_ticks(scene, 200, things));
    }
    printf("  20 balls %-9s %7.2f us  %6.2f x a bare cpSpaceStep (%.2f us)\n", name, few,
           few / bare, bare);
    printf("  200 balls %-8s %7.2f us  %6.2f x 20 balls\n", name, many, many / few);
}

int main(void) {
    os_run_muted(sim_load_library);
    for (int things = 0; things <= 1; things++) {
        printf("A tick, %s:\n", things ? "with 200 things far away" : "with no things");
        double snowman = (double)INFINITY;
        for (int pass = 0; pass < PASSES; pass++)
            snowman = lesser(snowman, time_ticks(SNOWMAN, 2, things));
        printf("  snowman of two     %7.2f us  %6.0f x real time\n", snowman,
               1e6 / TICKS_PER_SECOND / snowman);
        report_crowd("apart", APART, things);
        report_crowd("in a row", TOUCHING, things);
    }
    report_machines();
    return 0;
}
