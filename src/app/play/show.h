/* How a level in play is seen, heard and felt: its scene, music, sounds and rumble, as the player's
 * settings have them. Playing and watching both stand on it. The level must outlive it. */
#pragma once

#include "app/app.h"
#include "view/scene.h"

typedef struct Show {
    const Level *level;
    Scene *scene;
    bool overlay;
    Vec listener;      /* the middle of the last picture, in tiles */
    ControlName label; /* the last that a sign asked for */
    const Input *input;
} Show;

/* What one frame shows. */
typedef struct ShowFrame {
    Moment moment;
    const Ghost *ghost; /* may be NULL */
    double speed;       /* of the world's clock: 0 while it stands still, negative in a rewind */
} ShowFrame;

Show show_open(App *app, const Level *level);
void show_close(Show *show);

/* The effects and sounds of one tick. */
void show_events(Show *show, App *app, const Events *events);

/* The pad's part, which is for the player's own ticks only. */
void show_rumble(App *app, const Events *events);

/* Covers the whole canvas. */
void show_draw(Show *show, App *app, ShowFrame frame);
