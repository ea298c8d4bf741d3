/* The numbers that tune the rules. assets/tuning.txt holds their values, and is built into the
 * program; each field is the key of the same name there. Units are tiles and seconds. */
#pragma once

enum { TICKS_PER_SECOND = 120, SIZE_COUNT = 4 };

/* The versions of the rules, all of which play for ever. docs/rules.md lists what differs. */
enum { OLDEST_RULES = 1, NEWEST_RULES = 2 };

typedef struct SizeTuning {
    double radius;
    double acceleration;    /* on the ground, with a direction held */
    double drag;            /* per second, against that acceleration */
    double stop_drag;       /* per second, with no direction held */
    double jump_height;     /* with Jump held throughout */
    double growth_distance; /* rolled on snow to reach the next size */
    double link_force;      /* the most that its magnet pulls */
    double stack_control;   /* the share of a head's drive that it takes as a snowman's base */
} SizeTuning;

typedef struct Tuning {
    SizeTuning sizes[SIZE_COUNT]; /* see tuning_size() */
    double gravity;
    double max_fall_speed;
    double air_control;        /* share of acceleration and drag in the air */
    double air_stop_drag;      /* per second, in the air with no direction held */
    double ice_grip;           /* share of acceleration and every drag on ice */
    double inert_drag;         /* per second, on a ball that nobody steers */
    double rolling_resistance; /* steady braking of such a ball, which brings it to a full stop */
    double jump_cut;           /* gravity's factor in a jump whose button is let go */
    double apex_gravity;       /* gravity's factor near the top with Jump held */
    double apex_speed;         /* how slow counts as near the top */
    double jump_grace;         /* how long after leaving the ground a jump still works */
    double jump_buffer;        /* how early a press still counts */
    double corner_nudge;       /* how far a rising ball is moved aside to clear a corner */
    double landing_distance;   /* what a landing on snow counts as */
    double weight_limit_factor;
    double climb_speed;      /* the magnet's top speed round its carrier */
    double magnet_stiffness; /* per second: the magnet's speed for each tile out of place */
    double igloo_delay;      /* from the last active ball to the next */
    double planet_memory;    /* how long a planet's up lasts in the air */
    double melt_time;        /* between two sizes lost to fire */
    double raft_speed;       /* share of its top speed that a steered raft reaches */
    double water_drag;       /* per second, sideways on a raft */
    double buoyancy;         /* per second: how quickly a raft finds the surface */
    double crack_time;       /* from brittle ice cracking to its breaking */
    double lift_pause;       /* a lift's wait at each end */
    double wind_drag;        /* per second, along the wind, on a ball that it holds up */
    double wind_footing;     /* the acceleration from wind that a grounded ball withstands */
    double crawler_speed;
    double crawler_weight; /* what flattens one */
    double crawler_range;  /* a crawler farther than this from every active ball dozes */

    double tuck_drive;     /* a tucked ball's acceleration, with a direction held */
    double tuck_top_speed; /* the share of its top speed that this brings it to */
    double tuck_drag;      /* per second, on a weight of 1 */
    double tuck_ice_drag;
    double take_off_speed; /* above which it leaves a crest */
    double dive_gravity;   /* gravity's factor while it falls */
    double dive_speed;     /* its fastest fall */
    double bowl_bounce;    /* the share of their closing speed at which bowled balls part */
    double drift_loss;     /* the share of its speed that a ball loses in a drift */

    double seesaw_tilt;      /* how far its end can drop, as a share of its arm */
    double seesaw_bounce;    /* the springiness of a raised end */
    double seesaw_spring;    /* what levels it, as weight × arm at a full right angle */
    double bridge_stiffness; /* the share of its stretch that it takes up in a tick */
    double swing_pump;       /* the acceleration that a rider gives it */
    double swing_rise;       /* how high a rider can work it, as a share of its ropes */
    double swing_drag;       /* per second */
    double crate_friction;   /* on rock and snow */
    double push_factor;      /* a ball pushes crates of up to its weight times this */
    double crate_buoyancy;   /* the weight that each sunken cell holds up */
} Tuning;

/* The row for a size from 1 to SIZE_COUNT. */
static inline const SizeTuning *tuning_size(const Tuning *tuning, int size) {
    return &tuning->sizes[size - 1];
}

/* The nearest whole number of ticks. */
static inline int ticks_in(double seconds) { return (int)(seconds * TICKS_PER_SECOND + 0.5); }
