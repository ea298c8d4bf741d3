/* A crawler scuttles along in the pink of all that hurts, and lies pale once it is flattened. */
#include "view/things/things.h"

static Box whereabouts(const Frame *frame, int thing) {
    return box_around(frame->world->thing_bodies[frame->world->things[thing].crawler.body].position,
                      0);
}

static void draw(const Frame *frame, int thing) {
    Moment moment = frame->content->moment;
    CrawlerState state = frame->world->things[thing].crawler;
    const Body *body = &frame->world->thing_bodies[state.body];
    Vec up = body->ground.solid ? body->ground.normal : body->up;
    Vec foot = vec_step(moment_position(moment, &moment.before->thing_bodies[state.body], body), up,
                        -body->radius);
    double side = state.facing < 0 ? -1 : 1, flat = stepped(frame->on[thing], 0.5);
    double stride = state.flattened ? 0 : stepped(sin(frame->world->tick * 0.16 + thing), 0.5);
    Colour tint = rgba(0xffffff, 1 - 0.45 * flat);
    for (int pair = -1; pair <= 1 && !state.flattened; pair += 2)
        frame_sprite_posed(frame, "crawler-feet",
                           vec_step(foot, vec_right(up), pair * stride * 0.06), vec(side, 1),
                           angle_of(up), tint);
    frame_sprite_posed(frame, "crawler", foot,
                       vec(side * (1 + 0.3 * flat), 1 - 0.76 * flat + 0.04 * fabs(stride)),
                       angle_of(up), tint);
}

const ThingArt CRAWLER_ART = {.draw[LAYER_BACK] = draw, .whereabouts = whereabouts};
