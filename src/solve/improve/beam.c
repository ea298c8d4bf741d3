#include "solve/improve/beam.h"

#include "base/mem.h"
#include "solve/heap.h"
#include "solve/table.h"

#include <stdlib.h>
#include <string.h>

enum {
    RANDOM_TRIES = 2, /* from each world, besides following the route and holding on */
    CAREFUL_WIDTH = 16,
    FAR_LOOKS = 3, /* at random later ticks, for each world, in case it has cut a loop */
    SELDOM = 4,    /* one time in so many */
    NO_STEP = -1,
};

/* In ticks. */
enum {
    FAR_RANGE = 900,
    MOST_BEHIND = 90, /* for a world to be kept: a run-up may yet pay */
    PATIENCE = 60,    /* of the careful beam, while none of it is ahead */
    STUCK = 240,      /* for which none of it has got any farther */
    SAME_PROGRESS = 12,
};

static const double LINE_COST = 0.02;      /* enough to prefer the plainer of two equal ways */
static const double HOPELESS = 1500;       /* the cost of a match */
static const double WORTH_CARRYING = -0.6; /* time in hand: nearly a tick better than the route */

/* The beam is filled in equal shares. Bold ones find what is new, and strict ones are still there
 * when that has come to nothing. */
typedef struct Share {
    double strictness, grain;
    double height; /* what a tile of it is worth, since a wall may be coming */
} Share;

static const Share SHARES[] = {{1, 0.25, 0}, {5, 0.25, 0}, {1, 2, 0}, {0.3, 1, 8}};

/* The buttons of one stride, which lead on from another. */
typedef struct Step {
    int32_t before;
    Buttons buttons[BEAM_MAX_STRIDE];
} Step;

typedef struct Node {
    Step step;
    int32_t index; /* of that step in the history, once it is kept */
    size_t world;  /* where it is packed */
    Match match;
    int lines;
    int32_t lead_id;
    Vec position, velocity;
    uint64_t key; /* of all else that tells it from another */
    bool kept;
} Node;

typedef struct Generation {
    Node *nodes;
    size_t count, capacity;
    char *worlds;
    size_t bytes, byte_capacity;
} Generation;

typedef struct Beam {
    Worker *worker;
    const Trail *route;
    BeamOptions options;
    int tick;                     /* of the parents */
    int farthest;                 /* tick of the route that any has been like */
    int last_advance, last_ahead; /* when that last rose, and when any last had time in hand */
    Generation parents, children;
    Step *history;
    size_t history_count, history_capacity;
    Step finish;
    int finish_tick; /* 0 until there is one */
} Beam;

/* How long before the deadline it would finish, if the rest went as the route does. */
static double time_in_hand(const Beam *beam, int tick, Match match) {
    return beam->options.deadline - tick - (beam->route->ticks - match.progress);
}

static uint64_t key_with_cell(uint64_t key, Vec at, double size) {
    return key_with(key_with(key, floor_int(at.x / size)), floor_int(at.y / size));
}

static uint64_t key_of_rest(const Matcher *matcher, double grain) {
    const World *world = matcher->world;
    uint64_t key = key_with(matcher->switches.opened, (int64_t)matcher->switches.presents);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        key = key_with(key, ball->size);
        if (ball != matcher->lead) key = key_with_cell(key, ball->body.position, grain);
    }
    return key_with(key, world->held & BUTTON_JUMP);
}

static void add_node(Beam *beam, const Matcher *matcher, Node node) {
    Generation *children = &beam->children;
    if (matcher->lead) {
        node.lead_id = matcher->lead->id;
        node.position = matcher->lead->body.position;
        node.velocity = matcher->lead->body.velocity;
    }
    node.key = key_with(key_of_rest(matcher, beam->options.grain), node.match.tick / SAME_PROGRESS);
    node.world = children->bytes;
    children->bytes += world_packed_size(matcher->world);
    children->worlds = mem_reserve(children->worlds, &children->byte_capacity, children->bytes, 1);
    world_pack(matcher->world, children->worlds + node.world);
    children->nodes =
        mem_reserve(children->nodes, &children->capacity, children->count + 1, sizeof(Node));
    children->nodes[children->count++] = node;
}

static Matcher pilot_matcher(const Beam *beam) {
    const Pilot *pilot = &beam->worker->pilot;
    return matcher_of(pilot->level, beam->route, &beam->options.weights, pilot->world);
}

static Match match_child(Beam *beam, const Matcher *matcher, const Node *parent) {
    int expected = parent->match.tick + beam->options.stride;
    if ((matcher->lead ? matcher->lead->id : 0) != parent->lead_id)
        return match_between(matcher, parent->match.tick, parent->match.tick + FAR_RANGE);
    Match best = match_near(matcher, expected);
    for (int i = 0; beam->options.cuts_loops && i < FAR_LOOKS; i++) {
        Match far = match_at(matcher, expected + rng_int(&beam->worker->rng, 0, FAR_RANGE));
        if (match_merit(far, 1) > match_merit(best, 1)) best = match_near(matcher, far.tick);
    }
    return best;
}

/* A child that `follows` the route keeps to its timing too, since a wait may have its reasons. */
static void try_step(Beam *beam, const Node *parent, Step step, bool follows) {
    Pilot *pilot = &beam->worker->pilot;
    const World *world = pilot->world;
    Node child = {.step = step, .lines = parent->lines};
    world_unpack(pilot->world, beam->parents.worlds + parent->world);
    for (int i = 0; i < beam->options.stride; i++) {
        child.lines += step.buttons[i] != world->held;
        pilot_tick(pilot, step.buttons[i]);
    }
    int tick = (int)world->tick;
    if (world->finished) {
        if (!worker_succeeded(beam->worker) || tick > beam->options.deadline) return;
        if (beam->finish_tick && beam->finish_tick <= tick) return;
        beam->finish = step;
        beam->finish_tick = tick;
        return;
    }
    Matcher matcher = pilot_matcher(beam);
    child.match.cost = HUGE_VAL;
    if (follows) child.match = match_at(&matcher, parent->match.tick + beam->options.stride);
    if (child.match.cost == HUGE_VAL) child.match = match_child(beam, &matcher, parent);
    if (child.match.cost < HOPELESS && time_in_hand(beam, tick, child.match) > -MOST_BEHIND)
        add_node(beam, &matcher, child);
}

static void expand(Beam *beam, const Node *parent) {
    Worker *worker = beam->worker;
    int stride = beam->options.stride;
    size_t size = (size_t)stride;
    Step followed = {.before = parent->index}, held = followed;
    for (int i = 0; i < stride; i++)
        followed.buttons[i] = trail_buttons(beam->route, parent->match.tick + i);
    memset(held.buttons, parent->step.buttons[stride - 1] & ~BUTTON_FREEZE, size);
    bool same = memcmp(followed.buttons, held.buttons, size) == 0;
    try_step(beam, parent, followed, true);
    /* The same buttons are worth a second child now and then, which is matched afresh. */
    if (!same || rng_one_in(&worker->rng, SELDOM)) try_step(beam, parent, held, false);
    if (!parent->lead_id) return; /* no button does anything */

    for (int i = 0; i < RANDOM_TRIES; i++) {
        Step changed = held;
        int from = rng_one_in(&worker->rng, 2) ? 0 : rng_int(&worker->rng, 0, stride - 1);
        Buttons base = (rng_one_in(&worker->rng, SELDOM) ? followed : held).buttons[0];
        memset(changed.buttons + from, worker_change_buttons(worker, base), size - (size_t)from);
        try_step(beam, parent, changed, false);
    }
}

/* Keeps the best child of each cell, until the share is full. */
static void fill_share(Beam *beam, Share share, int room) {
    static const double SPEED_GRAIN = 6; /* tiles a second, for each tile of grain */
    Generation *children = &beam->children;
    double grain = share.grain * beam->options.grain;
    Heap queue = {0};
    Table cells = {0};
    for (size_t i = 0; i < children->count; i++) {
        const Node *node = &children->nodes[i];
        double merit = match_merit(node->match, share.strictness) + share.height * node->match.rise;
        heap_push(&queue, LINE_COST * node->lines - merit, (int32_t)i);
    }
    while (queue.count && room > 0) {
        Node *node = &children->nodes[heap_pop(&queue)];
        uint64_t key = key_with_cell(node->key, node->position, grain);
        if ((*table_at(&cells, key_with_cell(key, node->velocity, grain * SPEED_GRAIN)))++)
            continue;
        if (node->kept) continue;
        node->kept = true;
        room--;
    }
    heap_free(&queue);
    table_free(&cells);
}

/* Makes parents of the best children. */
static void choose_parents(Beam *beam) {
    for (int i = 0; i < COUNT_OF(SHARES); i++)
        fill_share(beam, SHARES[i], beam->options.width / COUNT_OF(SHARES));
    Generation chosen = beam->children;
    beam->children = beam->parents;
    beam->children.count = beam->children.bytes = 0;
    size_t count = 0;
    for (Node *node = chosen.nodes; node < chosen.nodes + chosen.count; node++) {
        if (!node->kept) continue;
        beam->history = mem_reserve(beam->history, &beam->history_capacity, beam->history_count + 1,
                                    sizeof(Step));
        node->index = (int32_t)beam->history_count;
        beam->history[beam->history_count++] = node->step;
        if (time_in_hand(beam, beam->tick, node->match) > WORTH_CARRYING)
            beam->last_ahead = beam->tick;
        if (node->match.tick > beam->farthest) {
            beam->farthest = node->match.tick;
            beam->last_advance = beam->tick;
        }
        chosen.nodes[count++] = *node;
    }
    chosen.count = count;
    beam->parents = chosen;
}

/* Narrows the beam to the worlds that are ahead, judged afresh. */
static void turn_careful(Beam *beam) {
    Generation *parents = &beam->parents;
    Weights careful = CAREFUL_WEIGHTS;
    careful.balls_saved = beam->options.weights.balls_saved;
    careful.left_out = beam->options.weights.left_out;
    beam->options.weights = careful;
    beam->options.cuts_loops = false;
    beam->options.width = CAREFUL_WIDTH + beam->options.width / 8;
    size_t count = 0;
    for (Node *node = parents->nodes; node < parents->nodes + parents->count; node++) {
        world_unpack(beam->worker->pilot.world, parents->worlds + node->world);
        Matcher matcher = pilot_matcher(beam);
        node->match = match_near(&matcher, node->match.tick);
        if (time_in_hand(beam, beam->tick, node->match) > WORTH_CARRYING)
            parents->nodes[count++] = *node;
    }
    parents->count = count;
    beam->last_ahead = beam->tick;
}

static void run_beam(Beam *beam) {
    bool careful = false;
    while (beam->parents.count && !beam->finish_tick && beam->tick < beam->options.deadline) {
        if (!careful && beam->tick >= beam->options.free_until) {
            careful = true;
            turn_careful(beam);
        }
        for (size_t i = 0; i < beam->parents.count; i++) {
            if (worker_must_stop(beam->worker)) return;
            expand(beam, &beam->parents.nodes[i]);
        }
        beam->tick += beam->options.stride;
        choose_parents(beam);
        if (beam->tick - beam->last_advance > STUCK) return;
        if (careful && beam->tick - beam->last_ahead > PATIENCE) return;
    }
}

static void append_finish(const Beam *beam, int start, Replay *replay) {
    int stride = beam->options.stride, ticks = beam->finish_tick - start;
    int strides = (ticks + stride - 1) / stride;
    Buttons *buttons = mem_alloc((size_t)strides, (size_t)stride);
    for (Step step = beam->finish; strides-- > 0; step = beam->history[step.before])
        memcpy(buttons + (ptrdiff_t)strides * stride, step.buttons, (size_t)stride);
    for (int i = 0; i < ticks; i++) replay_append(replay, buttons[i], 1);
    free(buttons);
}

/* Both generations hold every child's world, the history is never cut, and arrays grow in twos. */
static int widest_beam(const Worker *worker, BeamOptions options) {
    const World *world = worker->pilot.world;
    size_t strides = (size_t)(options.deadline - (int)world->tick) / (size_t)options.stride;
    size_t children = (RANDOM_TRIES + 2) * (world_packed_size(world) + sizeof(Node));
    size_t most = worker->memory / (2 * (2 * children + strides * sizeof(Step)));
    return (int)clamp((double)most, CAREFUL_WIDTH, options.width);
}

bool beam_search(Worker *worker, const Trail *route, BeamOptions options, Replay *replay) {
    int start = (int)worker->pilot.world->tick;
    if (start >= options.deadline) return false;
    options.width = widest_beam(worker, options);
    options.weights.balls_saved =
        route->prints[options.joins_at].balls_used - worker->pilot.world->balls_used;
    Beam beam = {.worker = worker,
                 .route = route,
                 .options = options,
                 .tick = start,
                 .last_advance = start,
                 .last_ahead = start};
    Matcher matcher = pilot_matcher(&beam);
    Node first = {.step.before = NO_STEP, .match = match_near(&matcher, options.joins_at)};
    memset(first.step.buttons, worker->pilot.world->held, sizeof first.step.buttons);
    add_node(&beam, &matcher, first);
    choose_parents(&beam);
    run_beam(&beam);
    if (beam.finish_tick) append_finish(&beam, start, replay);
    free(beam.parents.nodes);
    free(beam.parents.worlds);
    free(beam.children.nodes);
    free(beam.children.worlds);
    free(beam.history);
    return beam.finish_tick;
}
