#include "view/lookahead.h"

#include "sim/stack.h"
#include "view/forecast.h"
#include "view/frame.h"

static const double AHEAD_TIME = 0.5;               /* seconds of the ball's way kept in view */
static const double CALM_WAY = 4.5, FAST_WAY = 6.5; /* tiles of it: for no say, and for all */
static const double SAY_RISE = 14, SAY_FALL = 0.65; /* per second */
static const double FLOW_RATE = 14, FASTEST_FLOW = 4;
static const double ROOM_ROUND_WAY = 6.5; /* tiles, both sides together */
/* Whichever way it goes, the picture is so many tiles tall, and more by a share of the way. */
static const double LEAST_HEIGHT = 10.5, HEIGHT_PER_TILE = 0.55;
static const double FARTHEST = 0.3;              /* of the usual scale */
static const double WORTH_A_ZOOM = 1.15;         /* times the scale that shows the whole map */
static const double OUT_RATE = 8, IN_RATE = 3.5; /* per second, for each of two stages */
static const double SLOWEST_ZOOM = 0.03;         /* of the scale a second, so that it ends */
static const double PATIENCE = 1.1;              /* seconds before it comes closer */
static const double PAINTING_TIME = 0.2;         /* seconds given to a new scale's terrain */

/* The mean shift of the active balls, and the longest of their ways. */
static Forecast forecast_active(Lookahead *lookahead, const Level *level, const World *world) {
    Forecast all = {0};
    int count = 0;
    bool tucked = false;
    for (int i = 0; i < world->ball_count; i++)
        tucked |= world->balls[i].active && world->balls[i].tucked;
    for (int i = 0; i < world->ball_count && (tucked || lookahead->engaged); i++) {
        if (!world->balls[i].active || world->finished) continue;
        const Ball *foot = &world->balls[stack_look_up(world, i, STACK_BOTTOM).end];
        Forecast one = forecast_ball(level, foot, AHEAD_TIME);
        all.shift = vec_lerp(all.shift, one.shift, 1.0 / ++count);
        all.length = greater(all.length, one.length);
    }
    lookahead->tucked = tucked;
    lookahead->engaged = tucked || all.length > CALM_WAY;
    return all;
}

/* The camera lags its aim by half of AHEAD_TIME while the world moves, and not at all in a pause.
 * Either way, this brings it to the middle of the ball's way. */
static void aim(Lookahead *lookahead, Moment moment, Forecast forecast, double seconds) {
    double tick = moment_tick(moment);
    double flow = (tick - lookahead->tick) / (seconds * TICKS_PER_SECOND);
    lookahead->tick = tick;
    lookahead->flow =
        approach(lookahead->flow, clamp(flow, -FASTEST_FLOW, FASTEST_FLOW), FLOW_RATE, seconds);
    lookahead->shift = vec_scale(forecast.shift, (1 + clamp(lookahead->flow, -1, 1)) / 2);
    double say = smooth((forecast.length - CALM_WAY) / (FAST_WAY - CALM_WAY));
    lookahead->say = say > lookahead->say ? approach(lookahead->say, say, SAY_RISE, seconds)
                                          : move_towards(lookahead->say, say, SAY_FALL * seconds);

    /* A ball that lets go stops almost dead. The camera stays ahead of it, and drifts back as its
     * say fades, where following the forecast would throw it into reverse. */
    if (lookahead->tucked)
        lookahead->lead = forecast.shift.x / 2;
    else if (fabs(lookahead->lead) > fabs(lookahead->shift.x))
        lookahead->shift.x = lookahead->lead;
}

/* Mostly by the way's length and not its direction, or every hill would make the zoom pump. */
static int scale_for(Forecast way, const Level *level, Vec size, int usual) {
    if (way.length <= CALM_WAY) return usual;
    double whole = scale_to_fit(size, vec(level->width, level->height));
    double needed = lesser(size.x / (fabs(way.shift.x) + ROOM_ROUND_WAY),
                           size.y / (fabs(way.shift.y) + ROOM_ROUND_WAY));
    needed = lesser(needed, size.y / (LEAST_HEIGHT + HEIGHT_PER_TILE * way.length));
    needed = greater(needed, whole * WORTH_A_ZOOM);
    int scale = usual;
    while (scale > needed && scale > 2 && next_scale_out(scale) >= usual * FARTHEST)
        scale = next_scale_out(scale);
    return scale;
}

static double glide(double scale, double goal, double seconds) {
    scale = approach(scale, goal, goal < scale ? OUT_RATE : IN_RATE, seconds);
    return move_towards(scale, goal, SLOWEST_ZOOM * goal * seconds);
}

static void zoom(Lookahead *lookahead, int needed, double seconds) {
    lookahead->spare_time = needed > lookahead->wanted ? lookahead->spare_time + seconds : 0;
    if (needed < lookahead->wanted || lookahead->spare_time > PATIENCE) lookahead->wanted = needed;
    lookahead->eased = glide(lookahead->eased, lookahead->wanted, seconds);
    lookahead->scale = glide(lookahead->scale, lookahead->eased, seconds);

    bool stale = lookahead->detail != lookahead->wanted;
    lookahead->detail_time = stale ? lookahead->detail_time + seconds : 0;
    if (lookahead->detail_time > PAINTING_TIME) lookahead->detail = lookahead->wanted;
}

void lookahead_move(Lookahead *lookahead, const Level *level, Moment moment, Vec size, int usual,
                    double seconds) {
    if (seconds <= 0) return;
    Forecast forecast = forecast_active(lookahead, level, moment.after);
    aim(lookahead, moment, forecast, seconds);
    zoom(lookahead, scale_for(forecast, level, size, usual), seconds);
}
