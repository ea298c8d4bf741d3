#include "view/camera.h"

#include "sim/stack.h"
#include "sim/thing.h"
#include "view/frame.h"

static const Vec VIEW = {80.0 / 3, 15}; /* tiles; any shape of window shows the same area */
static const double CLOSEST = 1.34;     /* a narrow map is enlarged by up to this to fit */
static const double FARTHEST = 0.2;     /* Look and parted balls shrink it by up to this */
static const double ZOOM_TIME = 0.28;   /* seconds */
static const double FOLLOW_RATE = 8;    /* per second, for each of two stages of smoothing */
static const double LEAD_TIME = 0.5;    /* seconds of travel; smoothing takes back half */
static const double LEAD_MOST = 4.5, LEAD_RATE = 2.2;
static const double JUMP_ROOM = 3, FALL_ROOM = 0.5; /* from the held height, before it follows */
static const double FALL_LEAD_TIME = 0.5; /* seconds of a fall; smoothing takes back half */
static const double EYE_LEVEL = 1.4;      /* above the held height */
static const double MARGIN = 1.5;         /* kept between a ball and the picture's edge */
static const double ROUND_UP = 1.99;      /* added to a scale, so that even_scale() rounds it up */

static int usual_scale(const Level *level, Vec size) {
    double scale = sqrt(size.x * size.y / (VIEW.x * VIEW.y));
    scale = lesser(scale, lesser(size.x, size.y) / (0.7 * VIEW.y));
    double fitting = lesser(size.x / level->width + ROUND_UP, size.y / level->height);
    return even_scale(clamp(fitting, scale + 1, scale * CLOSEST));
}

static int wanted_scale(const Camera *camera, const Level *level, bool look) {
    int usual = usual_scale(level, camera->size);
    double whole = scale_to_fit(camera->size, vec(level->width, level->height));
    if (look) return even_scale(clamp(whole, usual * FARTHEST, usual));

    Box room = box_grow(camera->subject, MARGIN + 0.5);
    double needed = greater(scale_to_fit(camera->size, vec_sub(room.high, room.low)), whole);
    int scale = usual;
    /* Coming closer asks for room to spare, or balls at the limit would make the zoom pump. */
    while (scale > 2 && scale * (scale > camera->zoom_to && needed > whole ? 1.15 : 1) > needed)
        scale = next_scale_out(scale);
    return scale;
}

static double zoom_scale(const Camera *camera) {
    if (camera->zoom_progress >= 1) return camera->zoom_to;
    return 1 / mix(1.0 / camera->zoom_from, 1.0 / camera->zoom_to, smooth(camera->zoom_progress));
}

static double scale_now(const Camera *camera) {
    return lesser(zoom_scale(camera), camera->lookahead.scale);
}

static void zoom(Camera *camera, int wanted, double seconds) {
    if (camera->zoom_progress < 1 && wanted == camera->zoom_from) {
        camera->zoom_from = camera->zoom_to;
        camera->zoom_to = wanted;
        camera->zoom_progress = 1 - camera->zoom_progress;
    } else if (camera->zoom_progress >= 1 && wanted != camera->zoom_to) {
        camera->zoom_from = camera->zoom_to;
        camera->zoom_to = wanted;
        camera->zoom_progress = 0;
    }
    camera->zoom_progress = lesser(camera->zoom_progress + seconds / ZOOM_TIME, 1);
}

/* Keeps the view within the map, or round it where the map is the smaller. `sky` is the height
 * that may be shown even so. */
static Vec within_map(Vec centre, const Level *level, Vec half, double sky) {
    double spare = greater(2 * half.y - level->height, 0);
    double lowest = half.y - lesser(spare * 0.5, half.y * 0.4);
    return vec(2 * half.x >= level->width ? level->width / 2.0
                                          : clamp(centre.x, half.x, level->width - half.x),
               clamp(centre.y, lowest, greater(lowest, greater(level->height, sky) - half.y)));
}

static Vec next_source(const Level *level, const World *world) {
    if (world->checkpoint != NO_THING) return level->things[world->checkpoint].from;
    for (int i = 0; i < level->thing_count; i++)
        if (thing_rules(level, i)->gives_balls) return level->things[i].from;
    return world->ball_count > 0 ? world->balls[0].body.position : vec(0, 0);
}

static void watch_balls(Camera *camera, const Level *level, const SceneContent *content,
                        double seconds) {
    const World *world = content->moment.after;
    int count = 0;
    bool settled = true;
    double speed = 0;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!ball->active) continue;
        Box box = box_around(moment_ball_position(content->moment, ball), 0);
        camera->subject = count == 0 ? box : box_union(camera->subject, box);
        if (count++ == 0 && camera->subject_id != ball->id) {
            camera->subject_id = ball->id;
            camera->locked = false;
            camera->lead = 0;
        }
        settled &= ball_grounded(ball) || ball->body.orbiting;
        speed += ball->body.orbiting ? 0 : ball->body.velocity.x;
    }
    if (count == 0 && !camera->placed) camera->subject = box_around(next_source(level, world), 0);

    double height = box_centre(camera->subject).y;
    camera->floor = settled || count > 1 || !camera->placed
                        ? height
                        : clamp(camera->floor, height - JUMP_ROOM, height + FALL_ROOM);
    double lead =
        count == 1 && !content->rewinding ? clamp(speed * LEAD_TIME, -LEAD_MOST, LEAD_MOST) : 0;
    camera->lead = approach(camera->lead, lead, LEAD_RATE, seconds);
}

/* How far a falling ball has to go, along its present course, up to `farthest`. */
static double gap_beneath(const Level *level, Vec at, const Body *body, double farthest) {
    double bottom = at.y - body->radius, drift = clamp(body->velocity.x / -body->velocity.y, -1, 1);
    for (int y = floor_int(bottom); bottom - (y + 1) < farthest; y--) {
        if (level_cell(level, floor_int(at.x), y).shape != SHAPE_AIR)
            return greater(bottom - (y + 1), 0);
        double next = clamp(at.x + drift, 0.5, level->width - 0.5);
        if (level_cell(level, floor_int(next), y).shape == SHAPE_AIR) at.x = next;
    }
    return farthest;
}

/* How far beneath its usual place the camera looks. Once all active balls have fallen past the
 * height that they left, it goes ahead of them, but never past where they will land. */
static double lead_fall(Camera *camera, const Level *level, const SceneContent *content) {
    const World *world = content->moment.after;
    double height = box_centre(camera->subject).y, lead = INFINITY;
    bool airborne = false;
    for (int i = 0; i < world->ball_count; i++) {
        if (!world->balls[i].active) continue;
        const Ball *foot = &world->balls[stack_look_up(world, i, STACK_BOTTOM).end];
        bool flying = !ball_grounded(foot) && !foot->body.orbiting && !foot->floating;
        double reach = flying ? -foot->body.velocity.y * FALL_LEAD_TIME : 0;
        Vec at = moment_ball_position(content->moment, foot);
        lead = reach > 0 ? gap_beneath(level, at, &foot->body, lesser(reach, lead)) : 0;
        airborne |= flying;
    }
    camera->takeoff =
        airborne && camera->placed ? greater(camera->takeoff, height - JUMP_ROOM) : height;
    return height < camera->takeoff - FALL_ROOM && !content->rewinding ? lead : 0;
}

/* Exact for a goal that moved steadily from `was` to `is`, so uneven frames add no jitter. */
static Vec chase(Vec at, Vec was, Vec is, double seconds) {
    if (seconds <= 0) return at;
    Vec lag = vec_scale(vec_sub(is, was), 1 / (seconds * FOLLOW_RATE));
    return vec_step(vec_sub(is, lag), vec_add(vec_sub(at, was), lag), exp(-FOLLOW_RATE * seconds));
}

/* The nearest centre from which all of the subject is in view. */
static Vec framing(const Camera *camera, Vec centre, Vec half) {
    Box room = box_grow(camera->subject, MARGIN);
    Vec middle = box_centre(room);
    return vec(clamp(centre.x, lesser(room.high.x - half.x, middle.x),
                     greater(room.low.x + half.x, middle.x)),
               clamp(centre.y, lesser(room.high.y - half.y, middle.y),
                     greater(room.low.y + half.y, middle.y)));
}

/* Where the camera would be if it did not lag. */
static Vec find_goal(Camera *camera, const Level *level, const SceneContent *content, Vec half) {
    const Lookahead *lookahead = &camera->lookahead;
    Vec middle = box_centre(camera->subject);
    Vec goal = framing(camera, vec(middle.x + camera->lead, camera->floor + EYE_LEVEL),
                       vec_scale(camera->size, 0.5 / scale_now(camera)));
    goal.y -= lead_fall(camera, level, content);
    goal = vec_lerp(goal, vec_add(vec(middle.x, middle.y + EYE_LEVEL), lookahead->shift),
                    lookahead->say);
    double sky = camera->subject.high.y + MARGIN +
                 lookahead->say * (half.y / 2 + greater(lookahead->shift.y, 0));
    return within_map(goal, level, half, sky);
}

void camera_move(Camera *camera, const Level *level, const SceneContent *content, Vec size,
                 double seconds) {
    if (size.x != camera->size.x || size.y != camera->size.y) *camera = (Camera){.size = size};
    watch_balls(camera, level, content, seconds);
    if (!camera->placed) {
        camera->zoom_to = usual_scale(level, size);
        camera->zoom_to = wanted_scale(camera, level, content->look);
        camera->zoom_progress = 1;
    }
    zoom(camera, wanted_scale(camera, level, content->look), seconds);
    lookahead_move(&camera->lookahead, level, content->moment, size, usual_scale(level, size),
                   camera->placed ? seconds : INFINITY);

    /* The goal is found for the view without Look or parted balls, and camera_viewport() confines
     * a wider one, so that drawing back and returning do not disturb the following. */
    Vec half = vec_scale(size, 0.5 / camera->lookahead.scale);
    Vec half_now = vec_scale(size, 0.5 / scale_now(camera));
    Vec goal = find_goal(camera, level, content, half);
    if (!camera->placed) camera->goal = camera->eased = camera->centre = goal;
    camera->placed = true;

    Vec eased = chase(camera->eased, camera->goal, goal, seconds);
    camera->centre = chase(camera->centre, camera->eased, eased, seconds);
    camera->eased = eased;
    camera->goal = goal;

    Vec framed = within_map(framing(camera, camera->centre, half_now), level, half, INFINITY);
    camera->locked |= vec_distance(framed, camera->centre) < 0.01;
    if (camera->locked) camera->centre = framed;
}

bool camera_overhangs(const Camera *camera, const Level *level) {
    return camera->placed && usual_scale(level, camera->size) * level->width < camera->size.x;
}

bool camera_drawn_back(const Camera *camera, const Level *level) {
    int usual = usual_scale(level, camera->size);
    return camera->zoom_progress < 1 || scale_now(camera) != usual ||
           camera->lookahead.detail != usual;
}

Viewport camera_destination(const Camera *camera, const Level *level) {
    Camera arrived = *camera;
    arrived.zoom_progress = 1;
    arrived.lookahead.scale = arrived.lookahead.detail = camera->lookahead.wanted;
    return camera_viewport(&arrived, level, vec(0, 0));
}

Viewport camera_upcoming(const Camera *camera, const Level *level) {
    Camera ahead = *camera;
    ahead.centre = vec_lerp(camera->centre, camera->eased, camera->lookahead.say);
    return camera_destination(&ahead, level);
}

Viewport camera_viewport(const Camera *camera, const Level *level, Vec shake) {
    double scale = scale_now(camera);
    int near = SDL_max(camera->zoom_from, camera->zoom_to);
    int far = SDL_min(camera->zoom_from, camera->zoom_to);
    int detail = camera->zoom_progress >= 1       ? camera->zoom_to
                 : keeps_near_detail(scale, near) ? near
                                                  : far;
    if (camera->lookahead.scale <= scale) detail = camera->lookahead.detail;
    /* A wider view may rise as far above the map as the closer one has. */
    double sky = camera->centre.y + camera->size.y * 0.5 / camera->lookahead.scale;
    Vec centre = within_map(camera->centre, level, vec_scale(camera->size, 0.5 / scale), sky);
    return viewport_on(vec_add(centre, shake), scale, detail, camera->size);
}

Viewport camera_viewport_whole(const Level *level, Vec size) {
    int scale = even_scale(scale_to_fit(size, vec(level->width, level->height)));
    return viewport_on(vec(level->width / 2.0, size.y / 2 / scale), scale, scale, size);
}

Viewport camera_hold(Camera *camera, Box framing) {
    int scale = even_scale(camera->size.x / (framing.high.x - framing.low.x) + ROUND_UP);
    camera->centre = vec(box_centre(framing).x, framing.low.y + camera->size.y / 2 / scale);
    return viewport_on(camera->centre, scale, scale, camera->size);
}
