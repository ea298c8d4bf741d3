#include "solve/speed.h"

#include "solve/machines.h"

/* In cells. */
enum { LONGEST_DROP = 16, RUN_UP = 8 };

/* A swing that is slower than this is at rest, or at the end of its arc. */
static const double SWINGING_SPEED = 1;

double gathered_speed(const Level *level, const Ball *ball) {
    if (is_fast(ball)) return own_speed(ball) * heading_of(ball);
    Vec seat = ball->body.ground.velocity;
    if (!ground_rules(level, ball)->pumped || vec_length(seat) < SWINGING_SPEED) return 0;
    return copysign(vec_length(seat), seat.x);
}

/* The first cell that is not air, from there down. */
static Cell floor_under(const Level *level, int x, int y) {
    Cell cell = level_cell(level, x, y);
    for (int drop = 1; drop <= LONGEST_DROP && cell.shape == SHAPE_AIR; drop++)
        cell = level_cell(level, x, y - drop);
    return cell;
}

/* Whether it is a ramp or a beam that falls that way. `from` is the higher end of either. */
static bool descends(const Thing *thing, int direction) {
    const ThingRules *rules = THING_RULES[thing->kind];
    bool fixed = rules->form == FORM_RAMP ||
                 (rules->form == FORM_CAPSULE && !rules->offset && !rules->attracts);
    return fixed && thing->from.y > thing->to.y && (thing->to.x - thing->from.x) * direction > 0;
}

bool slope_ahead(const Level *level, const Ball *ball, int direction, int reach) {
    Vec at = ball->body.position;
    for (int ahead = 0; ahead <= reach; ahead++) {
        Cell floor = floor_under(level, floor_int(at.x) + ahead * direction, floor_int(at.y));
        if (floor.shape == (direction > 0 ? SHAPE_FALL : SHAPE_RISE)) return true;
    }
    Vec far = vec(at.x + reach * direction, at.y - LONGEST_DROP);
    Box way = box_union(box_around(at, 0), box_around(far, 0));
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (descends(thing, direction) && box_overlaps(thing->bounds, way)) return true;
    return false;
}

bool breakable_ahead(const Level *level, const World *world, const Ball *ball, int direction) {
    for (int ahead = 1; ahead <= RUN_UP; ahead++) {
        Cell cell = level_cell_at(level, vec_add(ball->body.position, vec(ahead * direction, 0)));
        if (cell.shape == SHAPE_BLOCK) return false;
        if (cell_rules(level, cell)->yields_to_blows && !thing_is_on(&world->things[cell.thing]))
            return true;
    }
    return false;
}
