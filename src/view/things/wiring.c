#include "view/things/wiring.h"

#include "base/mem.h"

enum { MOST_LAMPS = 6, LETTER_COUNT = 26 };

Emblem circuit_emblem(int circuit) {
    static const Emblem EMBLEMS[] = {
        {"★", RGB_INIT(0xffc94d)}, {"◆", RGB_INIT(0x5fe0b0)}, {"▲", RGB_INIT(0xc09bff)},
        {"●", RGB_INIT(0xff9a52)}, {"♣", RGB_INIT(0xb4e35a)}, {"■", RGB_INIT(0x7db4ff)},
    };
    const Emblem *shape = &EMBLEMS[circuit % COUNT_OF(EMBLEMS)];
    Emblem emblem = *shape;
    /* When the shapes run out, they come round again with a letter, and then with a number. */
    int round = circuit / COUNT_OF(EMBLEMS);
    if (round > LETTER_COUNT)
        snprintf(emblem.text, sizeof emblem.text, "%.3s%d", shape->text, round - LETTER_COUNT);
    else if (round > 0)
        snprintf(emblem.text, sizeof emblem.text, "%.3s%c", shape->text, 'a' + round - 1);
    return emblem;
}

double plate_time_left(const Frame *frame, int plate) {
    PlateState state = frame->world->things[plate].plate;
    return state.held_ticks > 0 ? (double)state.held_ticks / frame->level->things[plate].hold_ticks
                                : state.pressed;
}

/* Whether it is among those that `needs` counts. */
static bool counts_for(const Level *level, const Thing *plate, const Thing *thing) {
    for (int i = plate->first_wire; i < plate->first_wire + plate->wire_count; i++)
        if (thing_is_on_wire(thing, level->wires[i]))
            return level->wires[i].closes == (thing->plates.working == 0);
    return false;
}

void wiring_add_gauges(const Frame *frame, int thing, Tag *tag) {
    const Level *level = frame->level;
    const Thing *worked = &level->things[thing];
    int total = worked->plates.working > 0 ? worked->plates.working : worked->plates.closing;
    bool lamps = worked->needs_all && total > 1;
    int pressed = 0;
    double left = -1; /* of the timed plate that decides */
    for (int i = 0; i < level->thing_count; i++) {
        if (!counts_for(level, &level->things[i], worked)) continue;
        pressed += frame->world->things[i].plate.pressed;
        if (lamps && total <= MOST_LAMPS) tag_add_gauge(tag, TAG_LAMP, frame->on[i], tag->colour);
        if (level->things[i].hold_ticks == 0) continue;
        double share = plate_time_left(frame, i);
        left = left >= 0 && worked->needs_all ? lesser(left, share) : greater(left, share);
    }
    if (lamps && total > MOST_LAMPS) {
        char count[32];
        snprintf(count, sizeof count, "%d/%d", pressed, total);
        tag_add(tag, TAG_TEXT, count, COLOUR_WHITE);
    }
    if (left >= 0) tag_add_gauge(tag, TAG_CLOCK, left, tag->colour);
}
