/* How a level in motion is seen, heard and felt: its scene, music, sounds and rumble, as the
 * player's settings have them. The level must outlive it. */
#pragma once

#include "ui/ui.h"
#include "view/scene.h"

typedef struct Presenter {
    const Level *level;
    Scene *scene;
    bool overlay;
    Rect stage;   /* see SceneContent.stage; empty for none */
    Vec listener; /* the middle of the picture, in tiles */
    double age;   /* seconds on screen */
} Presenter;

Presenter presenter_open(const Ui *ui, const Level *level);
void presenter_close(Presenter *presenter);

/* The effects and sounds of one tick. */
void presenter_events(Presenter *presenter, Ui *ui, const Events *events);

/* The pad's part, which is for the player's own ticks only. */
void presenter_rumble(Ui *ui, const Events *events);

/* The music and the sounds that last. `pace` is Transport.pace. */
void presenter_sound(const Presenter *presenter, Ui *ui, const World *world, double pace);

SceneOptions presenter_options(const Settings *settings);
Outfit presenter_outfit(const int worn[SLOT_COUNT]);

/* `content` holds the worlds to show; the rest of it is filled in. Drawing covers the canvas. */
void presenter_animate(Presenter *presenter, const Ui *ui, SceneContent content, double seconds);
void presenter_draw(const Presenter *presenter, const Ui *ui, SceneContent content);

/* speech_of(), with the keys or buttons that the player is using. */
char *presenter_speech(const Ui *ui, const char *text);
