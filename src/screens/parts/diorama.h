/* A small level from assets/scenes that stands behind a menu, drawn as any level is. Its middle
 * 32 x 18 tiles fill the menus' page; the rest is for windows of other shapes. */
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
} Diorama;

/* Chooses the buttons of a diorama's next tick. */
typedef Buttons Pilot(const World *world);

void diorama_open(Diorama *diorama, Canvas *canvas, const char *name);
void diorama_close(Diorama *diorama);

/* With no pilot, the world stays as it is. */
void diorama_animate(Diorama *diorama, const Ui *ui, Pilot *pilot, double seconds);

/* Covers the canvas. */
void diorama_draw(const Diorama *diorama, Canvas *canvas);
