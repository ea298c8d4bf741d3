/* What is seen of each ball and never simulated, such as its roll, its squash, its gaze and its
 * scarf. Start from (BallAnimations){0}; they come and go with the world's balls. */
#pragma once

#include "view/life/groove.h"
#include "view/particles.h"

enum { SCARF_KNOTS = 7, TRAIL_KNOTS = 14 };

/* Of the snow, in play and on the menus alike. */
static const Colour BALL_OUTLINE = RGB_INIT(0x2b336e), BALL_SHADE = RGB_INIT(0xc3d2f7);
static const Colour BALL_FLECK = RGB_INIT(0x8fa4de);

/* Where the scarf's loose end starts on a ball that faces right, in radii from its centre. */
static const Vec SCARF_ROOT = {-0.62, -0.5};

typedef struct Spring {
    double value, speed;
} Spring;

typedef struct BallAnimation {
    int id;
    Vec position;
    Vec up;                 /* follows the ball's, a moment behind */
    double roll;            /* radians, clockwise */
    Spring radius;          /* overshoots as it grows */
    Spring squash;          /* above 0 it is flattened, below 0 stretched */
    double facing;          /* eases between -1 and 1 */
    int heading;            /* -1 or 1 */
    double gaze;            /* up or down, -1 to 1 */
    double asleep;          /* from 0, awake, to 1, asleep */
    double arc;             /* the opacity of its growth arc */
    double bob;             /* on water: how far it is drawn from its place */
    double dust;            /* the distance rolled since the last puff */
    double stir;            /* from 0 to 1, in its sleep, as a friend goes by */
    double dismay;          /* the seconds left of it, after a burst */
    Vec scarf[SCARF_KNOTS]; /* the loose end, from the neck outwards */

    double crouch;          /* from 0 to 1, tucked */
    double rush;            /* see ball_rush() */
    double dive;            /* from 0 to 1, diving */
    double lean;            /* radians, clockwise from its up */
    Vec overhang;           /* how far a leaning snowman puts it from its place */
    double flight_time;     /* since it was last on the ground */
    double flight_speed;    /* across its up, when it was last in the air */
    Vec trail[TRAIL_KNOTS]; /* where it has been, from its centre backwards */
} BallAnimation;

typedef struct BallAnimations {
    BallAnimation list[LEVEL_MAX_BALLS]; /* as World.balls */
    int count;
} BallAnimations;

/* The animation of the ball with that id, or NULL. */
BallAnimation *animation_find(BallAnimations *animations, int id);

/* Starts a squash or a stretch for an event of its ball. */
void animation_react(BallAnimation *animation, const Event *event);

/* Dismays the balls that a burst was close to, and all that they carry. */
void animations_witness(BallAnimations *animations, const Event *burst);

/* Matches the animations to the frame's world, and moves them on by that much time. */
void animations_advance(BallAnimations *animations, const Frame *frame, Particles *particles,
                        Groove *groove, double seconds);

/* How much wider and lower than round it is drawn, as a share of its radius. */
static inline double animation_squash(const BallAnimation *animation) {
    return clamp(animation->squash.value / (0.75 + 0.6 * animation->radius.value), -0.22, 0.27);
}

/* How much of a tucked ball's speed is shown: from 0, at a stroll, to 1, at the fastest. */
static inline double ball_rush(const Ball *ball) {
    static const double STROLL = 7, FASTEST = 36; /* tiles a second */
    Vec velocity = vec_sub(ball->body.velocity, ball->body.ground.velocity);
    return ball->tucked * clamp((vec_length(velocity) - STROLL) / (FASTEST - STROLL), 0, 1);
}

/* The way that it is drawn to go: a unit vector. */
static inline Vec ball_course(const Ball *ball) {
    return vec_unit(ball->body.velocity, vec_right(ball->body.up));
}

/* What a ball throws up in rolling that far, clockwise, and in landing so as to gain speed. */
void spray_roll(BallAnimation *animation, const Ball *ball, Particles *particles, double rolled);
void spray_good_landing(const BallAnimation *animation, const Ball *ball, Particles *particles);

/* A trail is laid straight out behind a ball at `position`, and then follows it. */
void trail_lay(Vec trail[TRAIL_KNOTS], const Ball *ball, Vec position);
void trail_follow(Vec trail[TRAIL_KNOTS], Vec position);
void trail_draw(const Frame *frame, const Vec trail[TRAIL_KNOTS], double radius, double rush,
                Colour colour);

/* A ball that wears an outfit, in pixels. */
typedef struct Wearer {
    Vec centre, radii;
    double angle;
    double face;   /* the scale of its face's sprites */
    double facing; /* from -1 to 1 */
    double opacity;
} Wearer;

/* With the usual colours where it has none. */
Outfit outfit_complete(Outfit outfit);
void outfit_draw_scarf(Canvas *canvas, Outfit outfit, Wearer wearer);
void outfit_draw_letter(Canvas *canvas, Wearer wearer);
void outfit_draw_hat(Canvas *canvas, Outfit outfit, Wearer wearer);

/* Start from (Letter){0}. */
typedef struct Letter {
    int bearer; /* a ball's id, or 0 */
    bool placed;
    double flight; /* from 1, leaving the last bearer, to 0, in the scarf */
    Vec from, at;
} Letter;

void letter_advance(Letter *letter, const BallAnimations *animations, const Frame *frame,
                    double seconds);
void letter_draw_loose(const Letter *letter, const Frame *frame);

/* The bubble round a ball that its source is sheltering from harm. `centre` is in pixels. */
void shelter_draw(const Frame *frame, const Ball *ball, Vec centre);

/* The outline of a ball at each source that is waiting to give one. */
void awaited_balls_draw(const Frame *frame);

/* The animations must match the frame's world. */
void balls_draw(const BallAnimations *animations, const Letter *letter, const Frame *frame);

/* The balls of the frame's ghosts; and their names, none of which covers another. */
void ghosts_draw(const Frame *frame);
void ghost_names_draw(const Frame *frame);
void way_draw(const Frame *frame, const Ghost *ghost);
