/* A small level from assets/scenes that stands behind a menu or a scene, drawn as any level is.
 * `tiles_wide` of its tiles fill the menus' page; the rest is for windows of other shapes. */
#pragma once

#include "play/stepper.h"
#include "sim/sim.h"
#include "ui/ui.h"
#include "view/scene.h"

typedef struct Diorama {
    Level *level; /* NULL, as is all else, where the file is missing or faulty */
    Sim *sim;
    World *before, *world;
    Scene *scene;
    Stepper stepper;
    Outfit outfit;
    double seconds; /* on screen */

    /* For the owner to change. */
    double tiles_wide, middle; /* at first 32, and the level's */
    bool no_letter;
} Diorama;

/* Chooses the buttons of a diorama's next tick. */
typedef struct Pilot {
    Buttons (*steer)(const World *world, const void *notes);
    const void *notes;
} Pilot;

void diorama_open(Diorama *diorama, Canvas *canvas, const char *name);
void diorama_close(Diorama *diorama);

/* With no `steer`, the world stays as it is. */
void diorama_animate(Diorama *diorama, const Ui *ui, Pilot pilot, double seconds);

/* Covers the canvas. */
void diorama_draw(const Diorama *diorama, Canvas *canvas);
