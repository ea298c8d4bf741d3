#include "view/forecast.h"

#include "sim/shapes.h"
#include "sim/thing.h"
#include "view/motion.h"

enum { STEPS = 60, MOST_RAMPS = 8 };

static const double DIAGONAL = 0.7071;

/* What the point may meet. */
typedef struct Course {
    const Level *level;
    const Thing *ramps[MOST_RAMPS];
    int ramp_count;
} Course;

static Course course_within(const Level *level, Box reach) {
    Course course = {.level = level};
    for (int i = 0; i < level->thing_count && course.ramp_count < MOST_RAMPS; i++)
        if (thing_rules(level, i)->form == FORM_RAMP &&
            box_overlaps(reach, level->things[i].bounds))
            course.ramps[course.ramp_count++] = &level->things[i];
    return course;
}

static Vec ramp_normal(const Thing *ramp, Vec point) {
    Vec corners[RAMP_CORNERS], normal = {0, 1};
    ramp_corners(ramp, corners);
    double nearest = INFINITY, outwards = corners[0].x < corners[RAMP_SIDES].x ? -1 : 1;
    for (int i = 0; i < RAMP_CORNERS - 1; i++) {
        double apart = vec_distance_to_segment(point, corners[i], corners[i + 1]);
        if (apart >= nearest) continue;
        nearest = apart;
        normal = vec_right(vec_unit(vec_sub(corners[i + 1], corners[i]), vec(0, 0)));
    }
    return vec_scale(normal, outwards);
}

/* Whether a step from `from` to `to` ends in the land, and if so which way that faces. */
static bool meets(const Course *course, Vec from, Vec to, Vec *normal) {
    for (int i = 0; i < course->ramp_count; i++) {
        if (!ramp_covers(course->ramps[i], to, 0)) continue;
        *normal = ramp_normal(course->ramps[i], to);
        return true;
    }
    int rows = floor_int(from.y) - floor_int(to.y);
    Shape shape = level_cell_at(course->level, to).shape;
    if (to.x < 0 || to.x > course->level->width) {
        *normal = vec(to.x < 0 ? 1 : -1, 0);
        return true;
    }
    if (shape == SHAPE_RISE || shape == SHAPE_FALL) {
        *normal = vec(shape == SHAPE_RISE ? -DIAGONAL : DIAGONAL, DIAGONAL);
        return vec_dot(*normal, vec(fraction(to.x) - 0.5, fraction(to.y) - 0.5)) < 0;
    }
    *normal = rows != 0 ? vec(0, rows > 0 ? 1 : -1) : vec(to.x > from.x ? -1 : 1, 0);
    return shape == SHAPE_BLOCK || (shape == SHAPE_LEDGE && rows > 0);
}

/* What the course leaves out, such as wind or a bridge, is taken to go on bearing the ball. */
static double gravity_on(const Level *level, const Ball *ball) {
    int ground = ball->body.ground.solid ? ball->body.ground.thing : NO_THING;
    if (ball->blown || (ground != NO_THING && thing_rules(level, ground)->form != FORM_RAMP))
        return 0;
    return level->tuning.gravity * (ball->dive_debt != 0 ? level->tuning.dive_gravity : 1);
}

Forecast forecast_ball(const Level *level, const Ball *ball, double seconds) {
    const Body *body = &ball->body;
    if (body->orbiting || ball->floating) return (Forecast){0};
    double step = seconds / STEPS, gravity = gravity_on(level, ball), length = 0;
    Vec start = vec_step(body->position, body->ground.normal, -0.9 * body->radius);
    Vec at = start, velocity = body->velocity, normal;
    Course course =
        course_within(level, box_around(at, (vec_length(velocity) + gravity * seconds) * seconds));
    for (int i = 0; i < STEPS; i++) {
        velocity.y = greater(velocity.y - gravity * step, -level->tuning.dive_speed);
        Vec next = vec_step(at, velocity, step);
        if (meets(&course, at, next, &normal)) {
            velocity = vec_step(velocity, normal, -lesser(vec_dot(velocity, normal), 0));
            next = vec_step(at, velocity, step);
        }
        length += vec_distance(at, next);
        at = next;
    }
    return (Forecast){vec_sub(at, start), length};
}
