#include "play.h"

#include "level/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE = 20 * SECOND, LONGEST_TEXT = 1 << 14 };

Play play;

int stop(void **state) {
    (void)state;
    sim_free(play.sim);
    if (play.level) level_free(play.level);
    free(play.world);
    play = (Play){0};
    return 0;
}

void start_level(Level *level) {
    stop(NULL);
    play = (Play){.level = level, .sim = sim_new(level), .world = world_new()};
    sim_start(play.sim, play.world, NULL);
}

void start(const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    /* Tests write the map first, so a pole can go on top, walled in and far above. */
    char whole[2 * LONGEST_TEXT];
    const char *pole = strchr(text, 'G') ? "" : "XXX\nXGX\nXXX\n.\n.\n.\n.\n.\n.\n.\n.\n";
    snprintf(whole, sizeof whole, "[map]\n%s%s", pole, text);

    Diagnostics diagnostics = {0};
    Level *level = level_read_string("test", whole, &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    assert_non_null(level);
    start_level(level);
}

void hold(int ticks, Buttons buttons) {
    for (int tick = 0; tick < ticks; tick++) {
        const Events *events = sim_tick(play.sim, play.world, buttons);
        for (int i = 0; i < events->count; i++) play.seen[events->list[i].kind]++;
    }
}

int hold_until(EventKind kind, Buttons buttons) {
    int before = play.seen[kind];
    int ticks = 0;
    for (; play.seen[kind] == before; ticks++) {
        if (ticks == PATIENCE) fail_msg("no %s event came", event_name(kind));
        hold(1, buttons);
    }
    return ticks;
}

void roll_to(int id, double x, Buttons extra) {
    double way = x > x_of(id) ? 1 : -1;
    for (int ticks = 0; (x - x_of(id)) * way > 0; ticks++) {
        if (ticks == PATIENCE) fail_msg("ball %d is stuck at %g, short of %g", id, x_of(id), x);
        hold(1, (way > 0 ? R : L) | extra);
    }
}

double highest_of(int id, int ticks, Buttons buttons) {
    double highest = -(double)INFINITY;
    for (int tick = 0; tick < ticks; tick++) {
        hold(1, buttons);
        highest = greater(highest, underside(id));
    }
    return highest;
}

void next_ball(void) {
    hold(1, F);
    hold_until(EVENT_SPAWN, NONE);
}

int index_of(int id) {
    const Ball *found = world_ball(play.world, id);
    if (!found) fail_msg("there is no ball %d at tick %u", id, play.world->tick);
    return found ? (int)(found - play.world->balls) : 0;
}

const Ball *ball(int id) { return &play.world->balls[index_of(id)]; }
double x_of(int id) { return ball(id)->body.position.x; }
double underside(int id) { return ball(id)->body.position.y - ball(id)->body.radius; }
Stack stack_of(int id, StackKind kind) { return stack_look_up(play.world, index_of(id), kind); }

int beneath(int id) {
    int ground = ball(id)->touch[SIDE_GROUND];
    return ground >= 0 ? play.world->balls[ground].id : 0;
}

const ThingState *thing(ThingKind kind) {
    int index = 0;
    while (index < play.world->thing_count && play.level->things[index].kind != kind) index++;
    assert_true(index < play.world->thing_count);
    return &play.world->things[index];
}

const Body *crawler(void) { return &play.world->thing_bodies[thing(THING_CRAWLER)->crawler.body]; }

int marked(char mark) {
    int index = 0;
    while (index < play.world->thing_count && play.level->things[index].mark[0] != mark) index++;
    assert_true(index < play.world->thing_count);
    return index;
}

const Machine *machine(char mark) { return machine_of(play.world, marked(mark)); }

const MachinePart *part(char mark) { return &play.world->parts[machine(mark)->first_part]; }

bool all_is_at_rest(void) {
    for (int i = 0; i < play.world->ball_count; i++)
        if (vec_length(play.world->balls[i].body.velocity) != 0) return false;
    for (int i = 0; i < play.world->machine_count; i++)
        if (play.world->machines[i].in_play) return false;
    return true;
}

int settle(void) {
    int ticks = 0;
    do {
        if (ticks++ == 3 * PATIENCE) fail_msg("it does not come to rest");
        hold(1, NONE);
    } while (!all_is_at_rest());
    return ticks;
}

void launch(int id, Vec position, Vec velocity) {
    Ball *flying = &play.world->balls[index_of(id)];
    flying->body.position = position;
    flying->body.velocity = velocity;
    flying->body.ground = (Ground){.normal = flying->body.up, .thing = NO_THING};
    flying->touch[SIDE_GROUND] = TOUCH_NOTHING;
    flying->still_ticks = 0;
    flying->tremble_ticks = 0;
}
