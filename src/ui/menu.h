/* A column of items, worked by keys, pad or mouse, with its sounds. It scrolls when it has more
 * items than room. Start from (Menu){0}, and add items; it holds nothing to free.
 *
 * Where items change, call menu_clear() and add them again: the selection stays where it is. */
#pragma once

#include "base/text.h"
#include "ui/screen.h"
#include "view/canvas.h"

enum { MENU_ITEMS_MAX = 34, MENU_TEXT_MAX = 128, MENU_ROW_HEIGHT = 50 };

/* A slider's track, in layout units: its length, and how far its end is from the row's. */
enum { MENU_TRACK_LENGTH = 200, MENU_TRACK_INSET = 100 };

/* What menu_handle() returns when it is not an item's id, which must not be negative. */
enum { MENU_NOTHING = -1, MENU_BACK = -2 };

typedef enum MenuItemKind {
    MENU_BUTTON, /* a label, with any value to its right */
    MENU_CHOICE, /* Left and Right step through values */
    MENU_SWITCH, /* `amount` is 0 or 1 */
    MENU_SLIDER, /* `amount` is from 0 to 1 */
} MenuItemKind;

typedef struct MenuItem {
    int id;
    MenuItemKind kind;
    char label[MENU_TEXT_MAX];
    char value[MENU_TEXT_MAX];
    double amount;
    bool disabled;
    bool repeats; /* a choice steps on for as long as Left or Right is held */
} MenuItem;

typedef struct Menu {
    MenuItem items[MENU_ITEMS_MAX];
    int count;
    int selected; /* an index */
    bool idle;    /* another menu has the keys, so the highlight is faint */

    /* How the item that menu_handle() returned was worked. */
    int step; /* -1 for Left, 1 for Right, 0 for Confirm; a click on an arrow counts as its key */
    double slid; /* where the mouse put a slider, from 0 to 1; negative otherwise */

    bool sliding;  /* the mouse has hold of the selected slider */
    Rect area;     /* where it was last placed */
    int top;       /* the first row in view */
    double marker; /* the row at which the highlight is drawn, as it glides */
} Menu;

void menu_clear(Menu *menu);

/* Adds a button, and returns it for any further changes. */
MenuItem *menu_add(Menu *menu, int id, const char *label);
void menu_set_value(MenuItem *item, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the id of the item that was worked, MENU_BACK or MENU_NOTHING. */
int menu_handle(Menu *menu, Ui *ui, const Intention *intention);

/* How many rows are in view. */
int menu_rows(const Menu *menu, const Canvas *canvas);

/* Whether the intention is the mouse's, within the menu. */
bool menu_under_mouse(const Menu *menu, const Intention *intention);

/* For a screen's animate(): gives the menu its `area` in pixels, of which each row takes
 * MENU_ROW_HEIGHT layout units, scrolls it, and moves its highlight on. */
void menu_place(Menu *menu, const Canvas *canvas, Rect area, double seconds);

/* It draws no panel. */
void menu_draw(const Menu *menu, Canvas *canvas);
