#include "ui/input/control.h"

#include <stdio.h>
#include <string.h>

enum { XBOX, PLAYSTATION, NINTENDO, LEFT_JOY_CON, RIGHT_JOY_CON, MAKE_COUNT };

/* A make with no label of its own has the Xbox's. A Joy-Con alone is held sideways, and SDL
 * names its buttons by where they then lie; the left one's bear only arrows. */
static const char *const BUTTON_LABELS[SDL_CONTROLLER_BUTTON_MAX][MAKE_COUNT] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", NULL, "Right button", "X"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", NULL, "Down button", "A"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", NULL, "Up button", "Y"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", NULL, "Left button", "B"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"Back", "Share", "Minus"},
    [SDL_CONTROLLER_BUTTON_GUIDE] = {"Guide", "PS", "Home", "Capture", "Home"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "Plus", "Minus", "Plus"},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"LS", "L3", NULL, "Stick press", "Stick press"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"RS", "R3"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L", "SL", "SL"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R", "SR", "SR"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"D-pad up"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"D-pad down"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"D-pad left"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"D-pad right"},
};

static const char *const AXIS_LABELS[2 * SDL_CONTROLLER_AXIS_MAX][MAKE_COUNT] = {
    {"Stick left"}, {"Stick right"},    {"Stick up"}, {"Stick down"},
    {"RS left"},    {"RS right"},       {"RS up"},    {"RS down"},
    {NULL},         {"LT", "L2", "ZL"}, {NULL},       {"RT", "R2", "ZR"},
};

/* Keys whose own names would be punctuation in a settings file. */
static const char *const SPELLED_KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_MINUS] = "minus",
    [SDL_SCANCODE_EQUALS] = "equals",
    [SDL_SCANCODE_LEFTBRACKET] = "left-bracket",
    [SDL_SCANCODE_RIGHTBRACKET] = "right-bracket",
    [SDL_SCANCODE_BACKSLASH] = "backslash",
    [SDL_SCANCODE_SEMICOLON] = "semicolon",
    [SDL_SCANCODE_APOSTROPHE] = "apostrophe",
    [SDL_SCANCODE_GRAVE] = "grave",
    [SDL_SCANCODE_COMMA] = "comma",
    [SDL_SCANCODE_PERIOD] = "period",
    [SDL_SCANCODE_SLASH] = "slash",
    [SDL_SCANCODE_RETURN2] = "second-return",
};

static ControlName name_of(const char *text) {
    ControlName name = {0};
    SDL_utf8strlcpy(name.text, text, sizeof name.text);
    return name;
}

static ControlName key_name(SDL_Scancode key) {
    if (SPELLED_KEYS[key]) return name_of(SPELLED_KEYS[key]);
    ControlName name = name_of(SDL_GetScancodeName(key));
    bool plain = name.text[0] != '\0';
    for (char *letter = name.text; *letter; letter++) {
        plain = plain && (*letter == ' ' || SDL_isalnum(*letter));
        *letter = (char)(*letter == ' ' ? '-' : SDL_tolower(*letter));
    }
    if (plain) return name;
    name = (ControlName){0};
    snprintf(name.text, sizeof name.text, "key-%d", key);
    return name;
}

ControlName control_name(Control control) {
    if (control < CONTROL_FIRST_BUTTON) return key_name((SDL_Scancode)control);
    if (control < CONTROL_FIRST_AXIS)
        return name_of(SDL_GameControllerGetStringForButton(control - CONTROL_FIRST_BUTTON));
    int half = control - CONTROL_FIRST_AXIS;
    ControlName name = {0};
    snprintf(name.text, sizeof name.text, "%c%s", half % 2 ? '+' : '-',
             SDL_GameControllerGetStringForAxis(half / 2));
    return name;
}

Control control_from_name(Device device, ControlName name) {
    Control first = device == DEVICE_KEYBOARD ? CONTROL_NONE + 1 : CONTROL_FIRST_BUTTON;
    Control end = device == DEVICE_KEYBOARD ? CONTROL_FIRST_BUTTON : CONTROL_COUNT;
    for (Control control = first; control < end; control++)
        if (strcmp(name.text, control_name(control).text) == 0) return control;
    return CONTROL_NONE;
}

bool control_exists(Device device, ControlName name) {
    return control_from_name(device, name) != CONTROL_NONE;
}

/* Whether the key that is usually in this place has a name, rather than a character. */
static bool is_named(int place) {
    if (place == SDL_SCANCODE_NONUSBACKSLASH ||
        (place >= SDL_SCANCODE_INTERNATIONAL1 && place <= SDL_SCANCODE_INTERNATIONAL9))
        return false;
    return (place >= SDL_SCANCODE_RETURN && place <= SDL_SCANCODE_TAB) ||
           (place >= SDL_SCANCODE_CAPSLOCK && place < SDL_NUM_SCANCODES);
}

Control control_of_key(SDL_Keysym key) {
    /* SDL's code for a named key is its usual place with a flag, but for the five that ASCII has.
     */
    switch (key.sym) {
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB: return SDL_SCANCODE_TAB;
    case SDLK_DELETE: return SDL_SCANCODE_DELETE;
    default: break;
    }
    int usual = key.sym & ~SDLK_SCANCODE_MASK;
    return (key.sym & SDLK_SCANCODE_MASK) && is_named(usual) ? usual : (Control)key.scancode;
}

static const char *key_label(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    default:
        return is_named((int)key) ? SDL_GetScancodeName(key)
                                  : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    }
}

static int make_of(SDL_GameControllerType pad) {
    switch (pad) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return NINTENDO;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return LEFT_JOY_CON;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return RIGHT_JOY_CON;
    default: return XBOX;
    }
}

ControlName control_label(Control control, SDL_GameControllerType pad) {
    if (control == CONTROL_NONE) return name_of("not bound");
    const char *label = NULL;
    if (control < CONTROL_FIRST_BUTTON) {
        label = key_label((SDL_Scancode)control);
    } else {
        const char *const *labels = control < CONTROL_FIRST_AXIS
                                        ? BUTTON_LABELS[control - CONTROL_FIRST_BUTTON]
                                        : AXIS_LABELS[control - CONTROL_FIRST_AXIS];
        label = labels[make_of(pad)] ? labels[make_of(pad)] : labels[XBOX];
    }
    return label && *label ? name_of(label) : control_name(control);
}
