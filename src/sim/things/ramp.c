/* A ramp is a solid wedge whose top is a curve, made of many short sides. */
#include "sim/things/things.h"

/* A ball that closes on the curve by less than this share of its speed is riding it. */
static const double RIDING = 0.35;

/* box_touches_circle() finds nothing for a radius of 0. */
static const double POINT_RADIUS = 1e-9;

/* An arc of a circle, level at the foot; for one higher than it is wide, a quarter of an ellipse.
 * `t` is the tangent of half the angle, which needs no sine. */
void ramp_corners(const Thing *ramp, Vec corners[RAMP_CORNERS]) {
    Vec size = vec_sub(ramp->bounds.high, ramp->bounds.low);
    bool rises_right = ramp->from.x >= ramp->to.x; /* `from` is the first in reading order */
    double foot = rises_right ? ramp->bounds.low.x : ramp->bounds.high.x;
    double width = rises_right ? size.x : -size.x, last = lesser(size.y / size.x, 1);
    for (int i = 0; i <= RAMP_SIDES; i++) {
        double share = (double)i / RAMP_SIDES, t = share * last;
        double along = share * (1 + last * last) / (1 + t * t);
        corners[i] = vec(foot + width * along, ramp->bounds.low.y + size.y * share * along);
    }
    corners[RAMP_SIDES + 1] = vec(foot + width, ramp->bounds.low.y);
}

bool ramp_covers(const Thing *ramp, Vec centre, double radius) {
    if (!box_touches_circle(ramp->bounds, centre, greater(radius, POINT_RADIUS))) return false;
    Vec corners[RAMP_CORNERS];
    ramp_corners(ramp, corners);
    bool inside = false;
    for (int i = 0; i < RAMP_CORNERS; i++) {
        Vec a = corners[i], b = corners[(i + 1) % RAMP_CORNERS];
        if (vec_distance_to_segment(centre, a, b) < radius) return true;
        if ((a.x > centre.x) != (b.x > centre.x) &&
            centre.y < a.y + (b.y - a.y) * (centre.x - a.x) / (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

/* Where it is too steep to be ground, a tucked ball is turned along it. Left to the physics, it
 * would lose a little at every corner. */
static void ramp_feel(Sim *sim, int thing, int index, const Contact *contact) {
    (void)thing;
    Body *body = &sim->world->balls[index].body;
    if (!sim->world->balls[index].tucked || body->ground.solid ||
        vec_dot(contact->normal, body->up) <= 0)
        return;
    double speed = vec_length(body->velocity), closing = -vec_dot(body->velocity, contact->normal);
    if (closing > RIDING * speed) return;
    body->air_ticks = 0;
    if (closing > 0)
        body->velocity = vec_scale(
            vec_unit(vec_step(body->velocity, contact->normal, closing), vec(0, 0)), speed);
}

const ThingRules RAMP_RULES = {.word_for_met = "ridden", .form = FORM_RAMP, .feel = ramp_feel};
