#include "solve/prospects.h"

#include "solve/machines.h"

/* In cells: how far a jump goes, and how far down it is worth looking. */
enum { JUMP_LENGTH = 7, JUMP_DEPTH = 5 };

/* The tries that a jump gets from one pose or from one cell, and that each useful one earns it. */
enum { POSE_PATIENCE = 1, CELL_PATIENCE = 2, TRIES_PER_USE = 6 };

static const double CORNER_GRIP = 0.4; /* a ball gets on to a floor this far above its jump */

/* A ball that is larger needs the cell above it, and then the cells on both sides. */
static const double TALL_RADIUS = 0.5, WIDE_RADIUS = 0.75;

static uint64_t stood_key(const Situation *situation, int x, int y) {
    return key_with(key_with(key_with(situation->things, situation->size), x), y);
}

static bool has_stood(const Prospects *prospects, const Situation *situation, int x, int y) {
    uint64_t fewest = table_get(&prospects->stood, stood_key(situation, x, y));
    return fewest && fewest <= (uint64_t)situation->balls_used;
}

void prospects_note_visit(Prospects *prospects, const Situation *situation) {
    int x = floor_int(situation->foot.x), y = floor_int(situation->foot.y);
    if (!situation->riding && !has_stood(prospects, situation, x, y))
        *table_at(&prospects->stood, stood_key(situation, x, y)) = (uint64_t)situation->balls_used;
}

static bool is_blocked(const Pilot *pilot, int x, int y) {
    Cell cell = level_cell(pilot->level, x, y);
    return cell.shape == SHAPE_BLOCK || (cell_rules(pilot->level, cell)->form == FORM_CELLS &&
                                         !thing_is_on(&pilot->world->things[cell.thing]));
}

static bool has_room(const Pilot *pilot, int x, int y, double radius) {
    return !is_blocked(pilot, x, y) && (radius <= TALL_RADIUS || !is_blocked(pilot, x, y + 1)) &&
           (radius <= WIDE_RADIUS || !(is_blocked(pilot, x - 1, y) || is_blocked(pilot, x + 1, y)));
}

/* Whether a jump that way might reach a foothold where no such ball has stood. */
static bool news_in_reach(const Prospects *prospects, const Pilot *pilot, const Guide *guide,
                          const Situation *situation, int direction) {
    const SizeTuning *size = tuning_size(&pilot->level->tuning, situation->size);
    int top = floor_int(situation->at.y - size->radius + size->jump_height + CORNER_GRIP);
    int left = floor_int(situation->at.x) - (direction < 0 ? JUMP_LENGTH : !direction);
    int right = floor_int(situation->at.x) + (direction > 0 ? JUMP_LENGTH : !direction);
    for (int x = left; x <= right; x++) {
        for (int y = floor_int(situation->foot.y) - JUMP_DEPTH; y <= top; y++) {
            if (guide_foothold(guide, x, y, situation->foot) &&
                has_room(pilot, x, y, size->radius) && !has_stood(prospects, situation, x, y))
                return true;
        }
    }
    return false;
}

/* Whether a ball of another stack, or a crate, is within a jump that way. */
static bool company_in_reach(const Pilot *pilot, int direction) {
    const World *world = pilot->world;
    const Ball *ball = newest_active(world), *base = ball_base(world, ball);
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++) {
        Vec apart = vec_sub(other->body.position, ball->body.position);
        if (ball_base(world, other) != base && vec_length(apart) < JUMP_LENGTH &&
            vec_dot(apart, vec_right(ball->body.up)) * direction >= 0)
            return true;
    }
    return loose_ahead(pilot->level, world, ball, direction, JUMP_LENGTH);
}

Outlook prospects_outlook(const Prospects *prospects, const Pilot *pilot, const Guide *guide,
                          const Situation *situation) {
    const Ball *ball = newest_active(pilot->world);
    /* The map tells little of where these can get to. */
    bool exotic = ball->body.orbiting || ball->blown || situation->speed != 0 ||
                  count_active(pilot->world) > 1;
    uint64_t cell = key_with(key_with(key_with(0, situation->size), situation->riding),
                             floor_int(situation->foot.x));
    cell = key_with(cell, floor_int(situation->foot.y));
    Outlook outlook;
    for (int direction = -1; direction <= 1; direction++) {
        Prospect *way = &outlook.ways[direction + 1];
        if (company_in_reach(pilot, direction) || situation->speed != 0)
            *way = (Prospect){situation->pose, POSE_PATIENCE};
        else if (exotic || news_in_reach(prospects, pilot, guide, situation, direction))
            *way = (Prospect){cell, CELL_PATIENCE};
        else
            *way = (Prospect){cell, 0};
    }
    return outlook;
}

static uint64_t record_key(const Outlook *outlook, Move jump) {
    uint64_t key =
        key_with(key_with(outlook->ways[jump.direction + 1].place, jump.kind), jump.direction);
    return key_with(key_with(key_with(key, jump.jump_until), jump.steer_from), jump.steer_until);
}

/* A record has its uses in the high half, and its tries in the low one. */
bool prospects_favour(const Prospects *prospects, const Outlook *outlook, Move jump) {
    uint64_t record = table_get(&prospects->records, record_key(outlook, jump));
    return (record & UINT32_MAX) <
           (uint64_t)outlook->ways[jump.direction + 1].patience + TRIES_PER_USE * (record >> 32);
}

void prospects_note_jump(Prospects *prospects, const Outlook *outlook, Move jump, bool useful) {
    *table_at(&prospects->records, record_key(outlook, jump)) += 1 + ((uint64_t)useful << 32);
}

size_t prospects_bytes(const Prospects *prospects) {
    return table_bytes(&prospects->stood) + table_bytes(&prospects->records);
}

void prospects_free(Prospects *prospects) {
    table_free(&prospects->stood);
    table_free(&prospects->records);
}
