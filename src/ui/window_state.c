#include "ui/window_state.h"

#include "base/vec.h"

/* Allowed for where the system does not tell, as on Wayland. */
enum { USUAL_TITLE_BAR = 48 };

#ifdef SNOWSTACK_X11
#include <SDL_syswm.h>
#include <X11/extensions/scrnsaver.h>

/* SDL loads X11's libraries only where there are any. Linking to them would make the game need
 * them everywhere, so their functions are looked up as well. */
static struct {
    __typeof__(XInternAtom) *intern_atom;
    __typeof__(XGetWindowProperty) *get_property;
    __typeof__(XFree) *free;
    __typeof__(XScreenSaverQueryExtension) *has_saver; /* these two may be NULL */
    __typeof__(XScreenSaverSuspend) *suspend_saver;
} x11;

static void look_up(void *function, const char *library, const char *name) {
    void *handle = SDL_LoadObject(library);
    void *address = handle ? SDL_LoadFunction(handle, name) : NULL;
    SDL_memcpy(function, &address, sizeof address);
}

static bool x11_load(void) {
    if (x11.free) return true;
    look_up(&x11.intern_atom, "libX11.so.6", "XInternAtom");
    look_up(&x11.get_property, "libX11.so.6", "XGetWindowProperty");
    look_up(&x11.free, "libX11.so.6", "XFree");
    look_up(&x11.has_saver, "libXss.so.1", "XScreenSaverQueryExtension");
    look_up(&x11.suspend_saver, "libXss.so.1", "XScreenSaverSuspend");
    return x11.free;
}

/* NULL for a window of another system, such as Wayland. */
static Display *x11_server(SDL_Window *window, Window *id) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11) return NULL;
    *id = system.info.x11.window;
    return x11_load() ? system.info.x11.display : NULL;
}

static bool x11_is_fullscreen(Display *server, Window window) {
    enum { STATES_MAX = 64 };
    Atom fullscreen = x11.intern_atom(server, "_NET_WM_STATE_FULLSCREEN", False), type = None;
    int format = 0;
    unsigned long count = 0, unread = 0;
    unsigned char *states = NULL;
    x11.get_property(server, window, x11.intern_atom(server, "_NET_WM_STATE", False), 0, STATES_MAX,
                     False, XA_ATOM, &type, &format, &count, &unread, &states);
    bool found = false;
    for (unsigned long i = 0; i < count; i++) found |= ((Atom *)states)[i] == fullscreen;
    if (states) x11.free(states);
    return found;
}
#endif

void window_set_fullscreen(SDL_Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(SDL_Window *window) {
#ifdef SNOWSTACK_X11
    /* On X11, SDL2's flag says only what the game last asked for. */
    Window id = None;
    Display *server = x11_server(window, &id);
    if (server) return x11_is_fullscreen(server, id);
#endif
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

void window_allow_screen_saver(SDL_Window *window) {
    if (SDL_IsScreenSaverEnabled()) return;
    SDL_EnableScreenSaver();
#ifdef SNOWSTACK_X11
    /* Where no desktop answers on D-Bus, SDL 2.26 suspends X's own saver and never resumes it. */
    Window id = None;
    Display *server = x11_server(window, &id);
    int unused = 0;
    if (server && x11.has_saver && x11.has_saver(server, &unused, &unused))
        x11.suspend_saver(server, False);
#else
    (void)window;
#endif
}

/* Where the inside of the window may lie. Empty where that is not known. */
static SDL_Rect room_for(SDL_Window *window) {
    SDL_Rect screen = {0};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen);
    int top = 0, left = 0, bottom = 0, right = 0;
    if (SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right) != 0) top = USUAL_TITLE_BAR;
    return (SDL_Rect){screen.x + left, screen.y + top, screen.w - left - right,
                      screen.h - top - bottom};
}

void window_fit(SDL_Window *window) {
    SDL_Rect room = room_for(window), now = {0};
    if (SDL_RectEmpty(&room) || SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) return;
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.w, &now.h);
    SDL_Rect both;
    SDL_UnionRect(&room, &now, &both);
    if (SDL_RectEquals(&both, &room)) return;

    double scale = lesser(1, lesser((double)room.w / now.w, (double)room.h / now.h));
    int width = (int)lround(now.w * scale), height = (int)lround(now.h * scale);
    SDL_SetWindowSize(window, width, height);
    SDL_SetWindowPosition(window, room.x + (room.w - width) / 2, room.y + (room.h - height) / 2);
}
