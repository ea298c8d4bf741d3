#include "sim/tick.h"

static const char *const NAMES[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = "spawn",
    [EVENT_JUMP] = "jump",
    [EVENT_LAND] = "land",
    [EVENT_BUMP] = "bump",
    [EVENT_GROW] = "grow",
    [EVENT_OVERGROW] = "overgrow",
    [EVENT_FREEZE] = "freeze",
    [EVENT_LINK] = "link",
    [EVENT_BURST] = "burst",
    [EVENT_LOST] = "lost",
    [EVENT_OUT_OF_BALLS] = "out-of-balls",
    [EVENT_FINISH] = "finish",
    [EVENT_PIN] = "pin",
    [EVENT_MELT] = "melt",
    [EVENT_SPLASH] = "splash",
    [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_PRESENT] = "present",
    [EVENT_PLATE_DOWN] = "plate-down",
    [EVENT_PLATE_UP] = "plate-up",
    [EVENT_PLATE_TICK] = "plate-tick",
    [EVENT_DOOR_OPEN] = "door-open",
    [EVENT_DOOR_CLOSE] = "door-close",
    [EVENT_CRACK] = "crack",
    [EVENT_SHATTER] = "shatter",
    [EVENT_BOARD] = "board",
    [EVENT_GUST] = "gust",
    [EVENT_ORBIT] = "orbit",
    [EVENT_CRAWLER_TURN] = "crawler-turn",
    [EVENT_FLATTEN] = "flatten",
    [EVENT_TUCK] = "tuck",
    [EVENT_BOWL] = "bowl",
    [EVENT_SMASH] = "smash",
    [EVENT_CREAK] = "creak",
    [EVENT_KNOCK] = "knock",
    [EVENT_THROW] = "throw",
    [EVENT_CRATE_SPLASH] = "crate-splash",
    [EVENT_CRATE_LOST] = "crate-lost",
};

const char *event_name(EventKind kind) { return NAMES[kind]; }

void emit(Sim *sim, Event event) {
    if (sim->events.count < EVENTS_MAX) sim->events.list[sim->events.count++] = event;
}

void emit_ball(Sim *sim, EventKind kind, const Ball *ball, double strength) {
    emit(sim, (Event){kind, ball->body.position, ball->id, ball->size, NO_THING, strength});
}

void emit_thing(Sim *sim, EventKind kind, int thing) {
    Vec centre = box_centre(sim->level->things[thing].bounds);
    emit(sim, (Event){.kind = kind, .at = centre, .thing = thing});
}

void emit_meeting(Sim *sim, EventKind kind, const Ball *ball, int thing) {
    emit(sim, (Event){kind, ball->body.position, ball->id, ball->size, thing, 0});
}
