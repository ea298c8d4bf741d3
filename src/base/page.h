/* What the browser's build asks of its page. Only the files named *_web.c call these, and
 * assets/package/downloads/web/bridge.js hands each call to the page's scripts. None waits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Storage { STORAGE_DONE, STORAGE_FULL, STORAGE_REFUSED } Storage;

/* The page keeps the data folder's files in the browser's storage. The first puts there, under
 * `path`, what the file `source` holds. */
Storage page_store(const char *path, const char *source);
void page_forget(const char *path);

/* Brings the data folder up to date with what other tabs have stored. */
void page_refresh_saves(void);

typedef enum Fetch { FETCH_WAITING, FETCH_DONE, FETCH_FAILED } Fetch;

/* How far "sounds" or "music/NAME.ogg" is on its way into assets/. The first call sends for it. */
Fetch page_fetch(const char *name);

/* A browser allows no sound before the first press. */
bool page_may_sound(void);

/* Calls `step` again and again, between frames, until page_stop_repeating() is given the result. */
int page_repeat(void (*step)(void *), void *data, int milliseconds);
void page_stop_repeating(int timer);

/* The size in pixels at which to draw. The page stretches that over itself. */
int page_width(void);
int page_height(void);

/* While a request is still to be answered, the page tells what was asked for. */
void page_set_fullscreen(bool fullscreen);
bool page_is_fullscreen(void);

/* In the system's fonts. The first gives a width. The second fills rows of 0xAARRGGBB, in white or
 * an emoji's own colours, with the baseline starting at (x, y). */
double page_measure_text(const char *text, double size, bool bold);
void page_paint_text(const char *text, double size, bool bold, double x, double y, uint32_t *pixels,
                     int width, int height);

/* As in ui/host.h. */
void page_choose_files(bool folder);
void page_download(const char *name, const char *text);
void page_copy_link(const char *name, const char *text);
void page_copy_text(const char *text);
