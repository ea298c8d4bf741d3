/* One page of the options: a table of settings, one device's bindings, or the wardrobe. */
#pragma once

#include "store/store.h"
#include "ui/menu.h"

typedef struct Page Page;

struct Page {
    const char *title;
    /* Adds its rows, as the settings stand now. */
    void (*fill)(const Page *page, const Ui *ui, Menu *menu);
    /* Passes the intention to the menu and acts on it. False for Back. */
    bool (*handle)(const Page *page, Ui *ui, Menu *menu, const Intention *intention);
    /* What to say under the row with that id. */
    const char *(*help)(const Page *page, int id);
    /* Reads what it is to show, each time that it is turned to. May be NULL. */
    void (*open)(Store *store);
    /* Draws more than the rows, within their area. May be NULL. */
    void (*draw)(const Ui *ui, Rect room);

    const struct Option *options; /* of a table of settings */
    int option_count;
    bool binds; /* it has the bindings of this device */
    Device device;
};

extern const Page SOUND_PAGE, DISPLAY_PAGE, COMFORT_PAGE, RUNNING_PAGE, KEYBOARD_PAGE, PAD_PAGE,
    WARDROBE_PAGE;
