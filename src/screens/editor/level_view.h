/* The editor's picture of its level, as that will be played, and the part of it that is in view.
 *
 * A large map takes longer than a frame to read, so that is done on another thread. Meanwhile the
 * picture lags behind the text, and markup.c draws the cells that differ. */
#pragma once

#include "edit/preview.h"
#include "screens/editor/task.h"
#include "ui/ui.h"
#include "view/scene.h"

typedef struct LevelView {
    Preview *preview;
    Scene *scene;

    Task task;
    LevelText *reading, *waiting; /* what the task is at, and what is to follow; or NULL */
    Preview *read;
    SceneRevision *revision;

    Rect room;  /* the pixels that no panel covers */
    Vec centre; /* the point of the level in the middle of that */
    int scale;  /* pixels to a tile */
    bool moved; /* by the player. Until then it is fitted to each new size of the window */
    Viewport viewport;
} LevelView;

void level_view_open(LevelView *view, const Ui *ui, LevelText *text);
void level_view_close(LevelView *view, const Ui *ui);

/* Whether a map is small enough to be read again in every frame of a stroke. */
bool level_view_keeps_up(const Blueprint *blueprint);

/* Takes the text. */
void level_view_show(LevelView *view, const Ui *ui, LevelText *text);

/* Shows what the other thread has read. With `wait`, that is the last text that was given. */
void level_view_update(LevelView *view, const Ui *ui, bool wait);

void level_view_pan(LevelView *view, const Ui *ui, Vec pixels);
void level_view_look_at(LevelView *view, const Ui *ui, Vec point);

/* By so many steps, round a pixel that stays where it is. */
void level_view_zoom(LevelView *view, const Ui *ui, int steps, Vec pixel);
void level_view_fit(LevelView *view, const Ui *ui);

Spot level_view_cell(const LevelView *view, Vec pixel);

void level_view_animate(LevelView *view, const Ui *ui, Rect room, double seconds);
void level_view_draw(const LevelView *view, const Ui *ui);
