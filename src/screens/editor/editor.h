/* The editor's state, and its parts, a file each. What an edit does to a level is in edit/. */
#pragma once

#include "edit/stroke.h"
#include "edit/work.h"
#include "screens/editor/inquiry.h"
#include "screens/editor/level_view.h"
#include "screens/editor/palette.h"

typedef enum Tool {
    TOOL_BRUSH = STROKE_BRUSH,
    TOOL_LINE = STROKE_LINE,
    TOOL_RECTANGLE = STROKE_RECTANGLE,
    TOOL_FILL = STROKE_FILL,
    TOOL_HILL = STROKE_HILL,
    TOOL_SELECT,
    TOOL_COLUMNS,
    TOOL_ROWS,
} Tool;

static inline bool tool_paints(Tool tool) { return tool < TOOL_SELECT; }

typedef enum DragKind {
    DRAG_NONE,
    DRAG_STROKE,
    DRAG_THING, /* without a move, it is a click on it */
    DRAG_BOX,   /* that selects */
    DRAG_SELECTION,
    DRAG_PASTE, /* follows the mouse until a click */
} DragKind;

/* The edit that the mouse is making. It is worked out afresh from the text whenever the mouse comes
 * to another cell, and is written only at its end. */
typedef struct Drag {
    DragKind kind;
    Spots way;
    StrokeShape shape;
    const char *paint;
    Spot thing;
    LevelText *clip;

    bool stale;
    Blueprint result; /* it has no cells until there is one */
    Area area;        /* the selection that would follow */
} Drag;

static inline bool drag_selects(const Drag *drag) {
    return drag->kind == DRAG_BOX || drag->kind == DRAG_SELECTION || drag->kind == DRAG_PASTE;
}

typedef struct TrialBall {
    Spot cell;
    int size;
} TrialBall;

enum { TRIAL_BALLS_MAX = 32 };

typedef struct Editor {
    Screen screen;
    Work work;
    LevelView view;
    unsigned shown_version; /* of the work; 0 where the view has a drag's text */

    Tool tool;
    int swatch;
    Drag drag;
    bool selected;
    Area selection;
    bool panning;
    Vec pan_from;
    bool grid;
    size_t next_note;

    TrialBall trial_balls[TRIAL_BALLS_MAX];
    int trial_ball_count;
    LastRun run;
    unsigned caption_version; /* of the work that its caption is true of */
    bool has_kept;            /* so the replay beside the level is this editor's own */
    Inquiry *inquiry;
    unsigned inquiry_version; /* of the work */
} Editor;

/* editor.c. The blueprint is the text's, with any drag that is under way. */
const Blueprint *editor_blueprint(const Editor *editor);
/* The cell under the mouse. False where that is over a panel. */
bool editor_pointed_cell(const Editor *editor, const Ui *ui, Spot *cell);
/* Writes a changed copy of the text's blueprint, or says why it cannot, and frees it. The first
 * tidies it. */
void editor_change(Editor *editor, Ui *ui, Blueprint *changed);
void editor_write(Editor *editor, Ui *ui, Blueprint *changed);
void editor_remove_thing(Editor *editor, Ui *ui, Spot cell);
void editor_refuse(Ui *ui, const char *why);
/* Both tell the player how it went. The first takes an errno value. */
bool editor_report_save(Editor *editor, Ui *ui, int error);
bool editor_save(Editor *editor, Ui *ui);

/* drag.c */
void drag_press(Editor *editor, Ui *ui, const Intention *intention);
void drag_start_paste(Editor *editor, Ui *ui, LevelText *clip);
void drag_follow(Editor *editor, const Ui *ui);
/* Works out the result, and returns whether there is a new one. */
bool drag_refresh(Editor *editor);
void drag_finish(Editor *editor, Ui *ui);
void drag_cancel(Editor *editor);

/* playing.c */
void playing_try(Editor *editor, Ui *ui, bool from_pointer);
void playing_keep(Editor *editor, Ui *ui);
void playing_ask_solver(Editor *editor, Ui *ui);
void playing_update(Editor *editor, Ui *ui);
void playing_place_ball(Editor *editor, Spot cell, bool removes);

/* The editor's other screens, which lie over it. The first takes the level. */
Screen *trial_screen(Ui *ui, Level *level, SimSetup setup, bool has_trial_balls, LastRun *run);
Screen *level_form_screen(Editor *editor);
Screen *thing_form_screen(Editor *editor, Spot cell);
Screen *keys_screen(void);

/* markup.c draws over the level, and notes.c its messages. */
void markup_draw(const Editor *editor, const Ui *ui);
void notes_draw(const Editor *editor, const Ui *ui);

/* panels.c: the bar of commands, the palette and the line of status. */
Rect panels_room(const Canvas *canvas);
void panels_click(Editor *editor, Ui *ui, Vec pixel);
void panels_draw(const Editor *editor, const Ui *ui);
