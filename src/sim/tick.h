/* What the steps of a tick share, and the steps themselves in the order that sim.c runs them.
 * Private to sim/. Nothing here outlives a tick: whatever must be remembered is in the World. */
#pragma once

#include "sim/collide.h"
#include "sim/physics.h"
#include "sim/sim.h"
#include "sim/terrain.h"

static const double DT = 1.0 / TICKS_PER_SECOND;

/* Balls this near touch each other; a magnet holds on until the wider gap. */
static const double BALL_TOUCH_GAP = 0.05;
static const double LINK_BREAK_GAP = 0.25;
/* A rider hovers this far above its carrier, so that it never shoves it. */
static const double HOVER_GAP = 0.02;

/* Bounds how much terrain one tick has to look at, whatever a level's [rules] say. */
static const double SPEED_LIMIT = 300;
static const double IMMOVABLE_MASS = 1e9;

enum { MAX_NEIGHBOURS = 24 };

/* The working notes on one ball, for this tick. */
typedef struct BallNotes {
    Ball before;  /* as the tick found it; set for balls that are awake */
    bool awake;   /* it, or a ball that it may touch, has moved lately */
    bool steered; /* it obeys the buttons: its own, or its head's */
    bool afloat;  /* water has settled its velocity for this tick */
    bool landed;  /* from a jump or a fall */
    int heading;  /* the direction that it is steered in: -1, 0 or 1 */
    double drive; /* the same as a share of its acceleration; 0 against a wall */
    Vec push;     /* acceleration from things */
    Vec step;     /* how far it goes in this tick */
    Vec arrival;  /* its velocity where it came to, before any landing took from that */
    int rider;    /* the ball whose magnet holds this one, or NO_BALL */

    bool passenger;  /* it was solved with a machine, which has set its step */
    Vec taken_along; /* a rider's share of its carrier's step beyond their velocity */
    double impact;   /* of a landing that a machine has taken already */
} BallNotes;

/* The balls that one ball may touch within a tick. */
typedef struct Neighbours {
    int count;
    int16_t balls[MAX_NEIGHBOURS];
} Neighbours;

/* Balls that touch one another, and the terrain that they touch, as the physics takes them. */
typedef struct Group {
    int count, wall_count;
    int16_t members[LEVEL_MAX_BALLS];
    PhysicsBall balls[LEVEL_MAX_BALLS];
    PhysicsWall walls[LEVEL_MAX_BALLS * MAX_CONTACTS];
} Group;

typedef struct Machinery Machinery;

struct Sim {
    const Level *level;
    const Tuning *tuning;
    Terrain *terrain;
    Physics *physics;
    Machinery *machinery; /* NULL in a level with no machines */

    World *world;    /* the one being ticked */
    Buttons pressed; /* held now, and not in the last tick */
    Events events;
    bool any_active;
    Box active_bounds; /* round the active balls' centres */
    BallNotes notes[LEVEL_MAX_BALLS];
    Neighbours neighbours[LEVEL_MAX_BALLS];
    int16_t order[LEVEL_MAX_BALLS]; /* the awake balls, each carrier before its rider */
    int order_count;
    int16_t by_x[LEVEL_MAX_BALLS]; /* the last sorting, only to make the next one quick */
    int by_x_count;
    Group group; /* the one being resolved; too large for a browser's stack */
};

void neighbours_find(Sim *sim);
void rest_wake(Sim *sim);
void carry_note(Sim *sim);
void tuck_choose(Sim *sim);
void jump_take_off(Sim *sim);
void move_steer(Sim *sim);
void magnet_link(Sim *sim);
void things_push(Sim *sim);
void move_accelerate(Sim *sim);
void magnet_pull(Sim *sim);
void bowl_apply(Sim *sim);
void contacts_resolve(Sim *sim);
void travel_all(Sim *sim);
void sense_all(Sim *sim);
void growth_apply(Sim *sim);
void crush_apply(Sim *sim);
void things_touch(Sim *sim);
void things_step(Sim *sim);
void rest_settle(Sim *sim);

/* Gives each thing its state at tick 0. */
void things_start(Sim *sim);

/* Tells the things among a ball's contacts of it. */
void things_feel(Sim *sim, int ball, const Contacts *contacts);

/* A solid of the terrain as it is now, or false if it is not solid. Sets `moves` for a lift. */
bool collide_place(const Sim *sim, const Solid *solid, Obstacle *obstacle, bool *moves);

/* Starts a ball's wait for rest anew. */
void rest_stir(Ball *ball);

/* Whether it has been still, or only trembled, for long enough to be skipped. */
bool rest_is_due(const Ball *ball);

/* Wakes a ball for this tick, with those near it. */
void rest_wake_ball(Sim *sim, int ball);

/* Wakes every ball and thing, after a change that any of them may have rested on. */
void rest_disturb(Sim *sim);

/* Moves a rising ball aside, if that takes it past a corner that it would barely clip. */
void jump_clear_corner(Sim *sim, Ball *ball, const Nearby *nearby);

/* A raft that this ball jumps straight up from glides on beneath it. */
void carry_launch(Sim *sim, int index);

/* Gravity's factor for a ball in the air. */
double jump_gravity(const Sim *sim, const Ball *ball);

void emit(Sim *sim, Event event);
void emit_ball(Sim *sim, EventKind kind, const Ball *ball, double strength);
void emit_thing(Sim *sim, EventKind kind, int thing);
void emit_meeting(Sim *sim, EventKind kind, const Ball *ball, int thing);

static inline Vec limit_speed(Vec velocity, double limit) {
    double speed = vec_length(velocity);
    return speed > limit ? vec_scale(velocity, limit / speed) : velocity;
}

/* All that a body may come to in this tick, and `margin` more. */
static inline Box body_reach(const Body *body, double margin) {
    double travel = (fabs(body->velocity.x) + fabs(body->velocity.y)) * DT;
    return box_around(body->position, body->radius + margin + travel);
}

/* `value` brought nearer to 0 by `amount`, and never past it. */
static inline double toward_zero(double value, double amount) {
    return value - clamp(value, -amount, amount);
}
