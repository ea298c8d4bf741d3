/* The letter rides in the newest ball's scarf, and flies over to the next. */
#include "view/balls/animation.h"

static const double FLIGHT_SECONDS = 0.5;

void letter_advance(Letter *letter, const BallAnimations *animations, const Frame *frame,
                    double seconds) {
    const World *world = frame->world;
    const Ball *bearer = world_ball(world, letter->bearer);
    for (int i = world->ball_count - 1; i >= 0 && !(bearer && bearer->active); i--)
        if (world->balls[i].active) bearer = &world->balls[i];
    if (!bearer) {
        letter->bearer = 0;
        return;
    }
    if (bearer->id != letter->bearer) {
        bool at_once = !letter->placed || frame->content->rewinding;
        *letter = (Letter){bearer->id, true, at_once ? 0 : 1, letter->at, letter->at};
    }
    letter->flight = move_towards(letter->flight, 0, seconds / FLIGHT_SECONDS);
    Vec goal = animations->list[bearer - world->balls].position;
    double gone = smooth(1 - letter->flight), arch = 1 + 0.1 * vec_distance(letter->from, goal);
    letter->at = vec_lerp(letter->from, goal, gone);
    letter->at.y += 4 * gone * (1 - gone) * lesser(arch, 4);
}

/* With no ball to bear it, it flutters where the last one was. */
void letter_draw_loose(const Letter *letter, const Frame *frame) {
    if (!letter->placed || frame->content->no_letter || (letter->bearer && letter->flight == 0))
        return;
    double angle = letter->bearer ? TURN * smooth(letter->flight) : 0.3 * sin(6 * frame->seconds);
    frame_glow(frame, letter->at, 0.9, rgba(0xffcf6b, 0.5));
    frame_sprite_posed(frame, "letter", letter->at, vec(1, 1), stepped(angle, TURN / 24),
                       COLOUR_WHITE);
}
