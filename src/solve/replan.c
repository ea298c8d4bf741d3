#include "solve/replan.h"

#include "base/mem.h"
#include "solve/candidates.h"
#include "solve/heap.h"
#include "solve/machines.h"
#include "solve/situation.h"
#include "solve/table.h"

#include <stdlib.h>

/* Costs, in ticks. */
enum {
    JUMP_COST = 25,
    TUCK_COST = 40, /* for taking it up */
    TURN_COST = 12,
    TILE_COST = 22,        /* for each tile between the ball and a waypoint */
    MISPLACED_COST = 40,   /* likewise, for a ball that was left behind, or a crate */
    WRONG_SIZE_COST = 200, /* for such a ball of another size */
    SLOWNESS_COST = 30,    /* for each tile a second that the ball lacks of a fast waypoint's */
    PENALTY_COST = 10,     /* for each step of penalty more than at a waypoint */
};

/* A search that gets no nearer in this many ticks is stuck at a move that it cannot repeat. */
enum { PATIENCE = 30000 };

/* A node's moves are tried a few at a time, the later ones only if nothing better turns up. */
typedef enum Batch { BATCH_ROLLS, BATCH_ROUTE, BATCH_ALL, BATCH_COUNT } Batch;
static const double BATCH_DELAYS[BATCH_COUNT] = {0, 8, 45};

/* Leaning on the estimate keeps the search from going back for every small saving. */
static const double ESTIMATE_WEIGHT = 1.5;
static const double CORRIDOR = 3.5;
static const double WAIT_SHARE = 0.4; /* waiting is calmer than filling the time with hops */

typedef struct Node {
    void *world; /* packed */
    int32_t parent;
    Move move;
    double cost, estimate;
    int waypoint; /* the one that it resembles most */
    Batch batch;
} Node;

/* The route before one of its moves. */
typedef struct Waypoint {
    Situation situation;
    Ball *balls;
    int ball_count;
    Vec machines[LEVEL_MAX_MACHINES]; /* the middle of each */
    double cost;                      /* so far */
} Waypoint;

typedef struct Planner {
    Pilot *pilot;
    const Guide *guide;
    Goal goal;
    const Plan *route;
    Waypoint *waypoints;
    int first; /* the first move that has a waypoint: before it, there is no ball to steer */
    double route_cost;

    Node *nodes;
    size_t node_count, node_capacity;
    Heap queue;
    Table costs;    /* by state: the least so far, plus 1 */
    int32_t finish; /* a node, or -1 */
    double best_estimate;
    int64_t work_at_best; /* the pilot's, when that was reached */
} Planner;

static Situation look(const Planner *planner) {
    return situation_of(planner->pilot->level, planner->guide, planner->pilot->world,
                        planner->goal.presents > 0);
}

/* Plays the move and returns its cost, or HUGE_VAL where it cannot be played. */
static double play(Pilot *pilot, Move move) {
    uint32_t started = pilot->world->tick;
    bool turns = buttons_direction(pilot->world->held) != move.direction;
    bool tucks = move.tuck_until && !(pilot->world->held & BUTTON_TUCK);
    if (!move_play(pilot, move)) return HUGE_VAL;
    double ticks = pilot->world->tick - started;
    if (move.kind == MOVE_WAIT) ticks *= WAIT_SHARE;
    return ticks + turns * TURN_COST + tucks * TUCK_COST + (move.jump_until > 0) * JUMP_COST;
}

static void survey_route(Planner *planner) {
    const World *world = planner->pilot->world;
    planner->waypoints = mem_alloc((size_t)planner->route->count, sizeof(Waypoint));
    for (int i = planner->first; i < planner->route->count; i++) {
        Waypoint *waypoint = &planner->waypoints[i];
        *waypoint =
            (Waypoint){.situation = look(planner),
                       .balls = mem_copy(world->balls, (size_t)world->ball_count, sizeof(Ball)),
                       .ball_count = world->ball_count,
                       .cost = planner->route_cost};
        for (int k = 0; k < world->machine_count; k++)
            waypoint->machines[k] = box_centre(world->machines[k].bounds);
        planner->route_cost += play(planner->pilot, planner->route->moves[i]);
    }
}

static bool alike(const Situation *a, const Situation *b) {
    return a->size == b->size && a->things == b->things && a->balls_used == b->balls_used;
}

static double speed_lacking(const Situation *here, const Situation *model) {
    if (model->speed == 0) return 0;
    return greater(0, model->speed > 0 ? model->speed - here->speed : here->speed - model->speed);
}

/* What it might cost to finish by joining the route between waypoint `index` and the next, or
 * HUGE_VAL where the world is too unlike them. */
static double estimate_by(const Planner *planner, int index, const Situation *here) {
    const World *world = planner->pilot->world;
    const Waypoint *from = &planner->waypoints[index];
    if (!alike(here, &from->situation) || world->ball_count != from->ball_count) return HUGE_VAL;
    const Waypoint *to = index + 1 < planner->route->count ? from + 1 : from;
    if (to->situation.balls_used != here->balls_used || to->ball_count != from->ball_count)
        to = from;

    Vec way = vec_sub(to->situation.at, from->situation.at);
    double share = vec_dot(vec_sub(here->at, from->situation.at), way) / (vec_dot(way, way) + 1e-9);
    share = clamp(share, 0, 1);
    Vec apart = vec_sub(here->at, vec_step(from->situation.at, way, share));
    if (vec_length(apart) > CORRIDOR) return HUGE_VAL;
    double cost = planner->route_cost - from->cost - (to->cost - from->cost) * share +
                  TILE_COST * (vec_length(apart) + fabs(apart.y)) +
                  PENALTY_COST * greater(0, here->penalty - to->situation.penalty) +
                  SLOWNESS_COST * speed_lacking(here, &from->situation);
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        const Ball *model = &from->balls[i];
        if (vec_distance(ball->body.position, here->at) == 0) continue;
        Vec place = vec_lerp(model->body.position, to->balls[i].body.position, share);
        cost += MISPLACED_COST * vec_distance(ball->body.position, place) +
                WRONG_SIZE_COST * (ball->size != model->size || ball->pinned != model->pinned);
    }
    for (int i = 0; i < world->machine_count; i++) {
        if (!loose_key(planner->pilot->level, &world->machines[i])) continue;
        Vec place = vec_lerp(from->machines[i], to->machines[i], share);
        cost += MISPLACED_COST * vec_distance(box_centre(world->machines[i].bounds), place);
    }
    return cost;
}

/* Fills in the node's estimate, and tells whether it is worth keeping. */
static bool assess(Planner *planner, Node *node) {
    const World *world = planner->pilot->world;
    if (world->finished || !newest_active(world)) return false;
    Situation here = look(planner);
    node->estimate = HUGE_VAL;
    for (int i = planner->first; i < planner->route->count; i++) {
        double estimate = estimate_by(planner, i, &here);
        if (estimate > node->estimate) continue;
        node->estimate = estimate;
        node->waypoint = i;
    }
    if (node->estimate == HUGE_VAL) return false;
    uint64_t key = key_with(key_with(here.keys[DETAIL_WHOLE], here.penalty), node->waypoint);
    uint64_t *least = table_at(&planner->costs, key);
    if (*least && node->cost + JUMP_COST >= (double)*least) return false;
    *least = (uint64_t)node->cost + 1;
    if (node->estimate < planner->best_estimate - TILE_COST) {
        planner->best_estimate = node->estimate;
        planner->work_at_best = planner->pilot->work;
    }
    return true;
}

static void enqueue(Planner *planner, int32_t index) {
    const Node *node = &planner->nodes[index];
    heap_push(&planner->queue,
              node->cost + ESTIMATE_WEIGHT * node->estimate + BATCH_DELAYS[node->batch], index);
}

static void offer(Planner *planner, Node node) {
    const World *world = planner->pilot->world;
    if (node.cost >= planner->route_cost || planner->finish >= 0) return;
    bool finishes = goal_met(planner->goal, world);
    if (!finishes && !assess(planner, &node)) return;
    node.world = mem_alloc(1, world_packed_size(world));
    world_pack(world, node.world);
    planner->nodes =
        mem_reserve(planner->nodes, &planner->node_capacity, planner->node_count + 1, sizeof(Node));
    int32_t index = (int32_t)planner->node_count++;
    planner->nodes[index] = node;
    if (finishes) planner->finish = index;
    enqueue(planner, index);
}

static void try_move(Planner *planner, int32_t from, Move move) {
    world_unpack(planner->pilot->world, planner->nodes[from].world);
    double cost = planner->nodes[from].cost + play(planner->pilot, move);
    offer(planner, (Node){.parent = from, .move = move, .cost = cost});
}

static void expand(Planner *planner, int32_t index) {
    Node node = planner->nodes[index];
    World *world = planner->pilot->world;
    world_unpack(world, node.world);
    Candidates list = candidates_full(planner->pilot->level, world, false);
    for (int i = 0; i < list.count; i++) {
        MoveKind kind = list.moves[i].kind;
        bool calm = kind == MOVE_ROLL || kind == MOVE_WAIT || kind == MOVE_PUMP;
        if (node.batch == (calm ? BATCH_ROLLS : BATCH_ALL)) try_move(planner, index, list.moves[i]);
    }
    /* The route's own move from here, and then those from just before and after. */
    for (int i = node.waypoint - 1; i <= node.waypoint + 1; i++) {
        if (i < planner->first || i >= planner->route->count) continue;
        if (node.batch == (i == node.waypoint ? BATCH_ROUTE : BATCH_ALL))
            try_move(planner, index, planner->route->moves[i]);
    }
    if (++planner->nodes[index].batch < BATCH_COUNT) enqueue(planner, index);
}

static void adopt(const Planner *planner, Plan *plan) {
    plan->count = planner->first;
    for (int32_t at = planner->finish; at > 0; at = planner->nodes[at].parent) plan->count++;
    plan->moves = mem_reserve(plan->moves, &plan->capacity, (size_t)plan->count, sizeof(Move));
    int index = plan->count;
    for (int32_t at = planner->finish; at > 0; at = planner->nodes[at].parent)
        plan->moves[--index] = planner->nodes[at].move;
}

void replan(Plan *plan, Pilot *pilot, const Guide *guide, const World *start, Goal goal,
            int64_t work) {
    Planner planner = {.pilot = pilot,
                       .guide = guide,
                       .goal = goal,
                       .route = plan,
                       .first = newest_active(start) ? 0 : 1,
                       .finish = -1,
                       .best_estimate = HUGE_VAL};
    if (plan->count <= planner.first) return;
    int64_t work_limit = pilot->work + work;
    plan_play(plan, planner.first, pilot, start);
    survey_route(&planner);
    plan_play(plan, planner.first, pilot, start);
    offer(&planner, (Node){.parent = -1});
    while (planner.finish < 0 && planner.queue.count && pilot->work < work_limit &&
           pilot->work - planner.work_at_best < PATIENCE)
        expand(&planner, heap_pop(&planner.queue));

    for (int i = 0; i < plan->count; i++) free(planner.waypoints[i].balls);
    if (planner.finish >= 0) adopt(&planner, plan);
    for (size_t i = 0; i < planner.node_count; i++) free(planner.nodes[i].world);
    free(planner.waypoints);
    free(planner.nodes);
    heap_free(&planner.queue);
    table_free(&planner.costs);
}
