#include "cli/command.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "sim/machine.h"
#include "sim/thing.h"

enum { DECIMALS = 9 };

static const char *truth(bool value) { return value ? "true" : "false"; }

static void print_number(const char *before, double value) {
    fputs(before, stdout);
    fputs(number_text(value, DECIMALS).chars, stdout);
}

static void print_ball(const World *world, const Ball *ball) {
    printf("{\"id\":%d", ball->id);
    print_number(",\"x\":", ball->body.position.x);
    print_number(",\"y\":", ball->body.position.y);
    print_number(",\"vx\":", ball->body.velocity.x);
    print_number(",\"vy\":", ball->body.velocity.y);
    print_number(",\"radius\":", ball->body.radius);
    printf(",\"size\":%d", ball->size);
    print_number(",\"progress\":", ball->progress);
    printf(",\"active\":%s,\"grounded\":%s", truth(ball->active), truth(ball_grounded(ball)));
    if (ball->touch[SIDE_GROUND] >= 0)
        printf(",\"on\":%d", world->balls[ball->touch[SIDE_GROUND]].id);
    else
        fputs(",\"on\":null", stdout);
    printf(",\"tucked\":%s", truth(ball->tucked));
    print_number(",\"up\":[", ball->body.up.x);
    print_number(",", ball->body.up.y);
    fputs("]}", stdout);
}

static void print_parts(const World *world, const Machine *machine) {
    fputs(",\"parts\":[", stdout);
    for (int i = 0; i < machine->part_count; i++) {
        const MachinePart *part = &world->parts[machine->first_part + i];
        print_number(i ? ",{\"x\":" : "{\"x\":", part->position.x);
        print_number(",\"y\":", part->position.y);
        print_number(",\"vx\":", part->velocity.x);
        print_number(",\"vy\":", part->velocity.y);
        print_number(",\"axis\":[", part->axis.x);
        print_number(",", part->axis.y);
        print_number("],\"spin\":", part->spin);
        putchar('}');
    }
    putchar(']');
}

static void print_thing(const Level *level, const World *world, int index) {
    const Thing *thing = &level->things[index];
    const ThingState *state = &world->things[index];
    const ThingRules *rules = thing_rules(level, index);
    Vec at = box_centre(rules->machine ? machine_of(world, index)->bounds : thing->bounds);
    bool changing = rules->is_changing && rules->is_changing(state);
    if (rules->offset) {
        Vec offset = thing_offset(level, world, index, world->tick);
        at = vec_add(at, offset);
        changing = vec_distance(offset, thing_offset(level, world, index, world->tick + 1.0)) > 0;
    } else if (rules->place && !rules->machine) {
        at = rules->place(world, state).at;
    }
    printf("{\"id\":%d,\"kind\":\"%s\"", index, thing_kind_name(thing->kind));
    print_number(",\"x\":", at.x);
    print_number(",\"y\":", at.y);
    printf(",\"on\":%s,\"changing\":%s", truth(thing_is_on(state)), truth(changing));
    if (rules->machine) print_parts(world, machine_of(world, index));
    putchar('}');
}

static void print_things(const Level *level, const World *world) {
    for (int i = 0, printed = 0; i < world->thing_count; i++) {
        const ThingRules *rules = thing_rules(level, i);
        if (!rules->is_on && !rules->offset && !rules->place) continue;
        if (printed++) putchar(',');
        print_thing(level, world, i);
    }
}

static void print_tick(const Level *level, const World *world, const Events *events) {
    printf("{\"tick\":%u,\"finished\":%s,\"events\":[", (unsigned)world->tick,
           truth(world->finished));
    for (int i = 0; events && i < events->count; i++)
        printf("%s\"%s\"", i ? "," : "", event_name(events->list[i].kind));
    fputs("],\"balls\":[", stdout);
    for (int i = 0; i < world->ball_count; i++) {
        if (i) putchar(',');
        print_ball(world, &world->balls[i]);
    }
    fputs("],\"things\":[", stdout);
    print_things(level, world);
    puts("]}");
}

static void trace(const Replay *replay, const Level *level, int every) {
    Sim *sim = sim_new(level);
    Playback playback = playback_start(sim, replay);
    print_tick(level, playback.world, NULL);
    while (!playback_is_over(&playback) && !ferror(stdout)) {
        const Events *events = playback_step(&playback);
        if (playback_tick(&playback) % every == 0 || playback_is_over(&playback))
            print_tick(level, playback.world, events);
    }
    playback_end(&playback);
    sim_free(sim);
}

static int run(const Call *call) {
    int every = 1;
    if (!call_int(call, "every", 1, INT32_MAX, &every)) return STATUS_WRONG_CALL;
    Diagnostics diagnostics = {0};
    ReplayFile file;
    if (cli_read_replay(call->operands[0], &file, &diagnostics)) {
        trace(&file.replay, file.level, every);
        replay_file_free(&file);
    }
    return cli_report(&diagnostics);
}

const Command TRACE_COMMAND = {
    .name = "trace",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print the world at each tick, as lines of JSON",
    .details = "It goes on until the level or the inputs end. Checks are not compared.",
    .options = {{.name = "every", .value = "N", .help = "Print only every Nth tick, and the last"}},
    .run = run,
};
