#include "ui/input/input.h"

#include <assert.h>
#include <string.h>

static_assert(PADS_MAX <= 8, "Input.down has a bit for each pad");

static_assert(ACTIONS_OF_THE_BALL == (1 << BUTTON_COUNT) - 1, "those actions are the buttons");

static const double REPEAT_DELAY = 0.35, REPEAT_PERIOD = 0.08;

/* Shares of a stick's travel. Up and down ask for more, so that a thumb that strays while rolling
 * does not press Down; letting go takes a little less than pressing, so that nothing flutters. */
static const double DEAD_ZONE = 0.35, VERTICAL_DEAD_ZONE = 0.6, DEAD_ZONE_SLACK = 0.1;

enum {
    EDGES_MAX = 4, /* more than this between two ticks would only be felt as lag */
    KEYBOARD_BIT = 1,
};

void input_bind(Input *input, const Bindings *bindings) {
    memset(input->bound, 0, sizeof input->bound);
    memset(input->meanings, 0, sizeof input->meanings);
    for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++) {
        ControlName name = control_name(control);
        Device device = control_device(control);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            for (int i = 0; i < BINDINGS_PER_ACTION; i++) {
                if (strcmp(bindings->controls[device][action][i].text, name.text) != 0) continue;
                input->bound[device][action][i] = control;
                input->meanings[control] |= action_bit(action);
            }
        }
    }
}

static void update_held(Input *input) {
    Actions held = 0;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (input->down[control]) held |= input->meanings[control];
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if ((held ^ input->held) >> button & 1U) input->edges[button]++;
        if (input->edges[button] > EDGES_MAX) input->edges[button] -= 2;
    }
    input->held = held;
    if (!input->down[input->newest]) input->newest = CONTROL_NONE;
}

Buttons input_peek_buttons(const Input *input) {
    Buttons buttons = input->taken;
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (input->edges[button]) buttons ^= (Buttons)(1U << button);
    return buttons;
}

Buttons input_take_buttons(Input *input) {
    input->taken = input_peek_buttons(input);
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (input->edges[button]) input->edges[button]--;
    return input->taken;
}

void input_flush(Input *input) {
    input->taken = (Buttons)(input->held & ACTIONS_OF_THE_BALL);
    memset(input->edges, 0, sizeof input->edges);
}

void input_spend(Input *input) {
    Actions menu = action_bit(ACTION_CONFIRM) | action_bit(ACTION_BACK);
    if (input->meanings[input->newest] & menu) input->down[input->newest] = 0;
    update_held(input);
}

static unsigned modifiers_of(const Input *input) {
    const uint8_t *down = input->down;
    bool ctrl = down[SDL_SCANCODE_LCTRL] || down[SDL_SCANCODE_RCTRL] || down[SDL_SCANCODE_LGUI] ||
                down[SDL_SCANCODE_RGUI];
    return (ctrl ? WITH_CTRL : 0U) |
           (down[SDL_SCANCODE_LSHIFT] || down[SDL_SCANCODE_RSHIFT] ? WITH_SHIFT : 0U) |
           (down[SDL_SCANCODE_LALT] || down[SDL_SCANCODE_RALT] ? WITH_ALT : 0U);
}

static Intention press_of(const Input *input, IntentionKind kind, Control control) {
    return (Intention){.kind = kind,
                       .control = control,
                       .actions = input->meanings[control],
                       .key = control_device(control) == DEVICE_KEYBOARD ? input->newest_key : 0,
                       .modifiers = modifiers_of(input)};
}

bool input_repeat(Input *input, double now, Intention *intention) {
    if (input->newest == CONTROL_NONE || now < input->repeat_time) return false;
    input->repeat_time = now + REPEAT_PERIOD;
    *intention = press_of(input, INTENTION_REPEAT, input->newest);
    return true;
}

/* Whether that was a new press. `slot` is NO_PAD for the keyboard. */
static bool set_control(Input *input, Control control, int slot, bool down, double now,
                        Intention *intention) {
    uint8_t bit = (uint8_t)(slot == NO_PAD ? KEYBOARD_BIT : 1U << slot);
    if (((input->down[control] & bit) != 0) == down) return false;
    input->down[control] ^= bit;
    update_held(input);
    if (!down) return false;

    input->device = control_device(control);
    input->pads.current = slot == NO_PAD ? NULL : input->pads.open[slot];
    input->mouse_used = false;
    input->newest = control;
    input->repeat_time = now + REPEAT_DELAY;
    *intention = press_of(input, INTENTION_PRESS, control);
    return true;
}

/* A key lets go of what it pressed, though the layout may have changed since. A layout may also
 * have two keys of one name. */
static void release_key(Input *input, SDL_Scancode place) {
    Control key = input->pressed_as[place];
    input->pressed_as[place] = CONTROL_NONE;
    for (int other = 0; other < SDL_NUM_SCANCODES; other++)
        if (input->pressed_as[other] == key) return;
    input->down[key] = 0;
    update_held(input);
}

/* A layout with other letters than Latin ones has its shortcuts where they are on a US keyboard. */
static SDL_Keycode shortcut_key(SDL_Keysym key) {
    bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    bool foreign = key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    return letter && foreign ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A) : key.sym;
}

static bool translate_key(Input *input, const SDL_KeyboardEvent *event, double now,
                          Intention *intention) {
    /* The system's repeats are dropped; input_repeat() gives keys and pads the same ones. */
    SDL_Scancode place = event->keysym.scancode;
    if (event->repeat || place <= SDL_SCANCODE_UNKNOWN || place >= SDL_NUM_SCANCODES) return false;
    if (event->type == SDL_KEYUP) {
        release_key(input, place);
        return false;
    }
    Control key = control_of_key(event->keysym);
    if (key == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT)) {
        *intention = (Intention){.kind = INTENTION_PRESS, .actions = action_bit(ACTION_FULLSCREEN)};
        return true;
    }
    input->pressed_as[place] = key;
    input->newest_key = shortcut_key(event->keysym);
    return set_control(input, key, NO_PAD, true, now, intention);
}

static bool translate_button(Input *input, const SDL_ControllerButtonEvent *event, double now,
                             Intention *intention) {
    int slot = pads_slot(&input->pads, event->which);
    return slot != NO_PAD && event->button < SDL_CONTROLLER_BUTTON_MAX &&
           set_control(input, CONTROL_BUTTON(event->button), slot,
                       event->type == SDL_CONTROLLERBUTTONDOWN, now, intention);
}

static bool translate_axis(Input *input, const SDL_ControllerAxisEvent *event, double now,
                           Intention *intention) {
    int slot = pads_slot(&input->pads, event->which);
    if (slot == NO_PAD || event->axis >= SDL_CONTROLLER_AXIS_MAX) return false;
    bool positive = event->value > 0;
    Control control = CONTROL_AXIS(event->axis, positive);
    set_control(input, CONTROL_AXIS(event->axis, !positive), slot, false, now, intention);

    bool vertical =
        event->axis == SDL_CONTROLLER_AXIS_LEFTY || event->axis == SDL_CONTROLLER_AXIS_RIGHTY;
    double threshold = vertical ? VERTICAL_DEAD_ZONE : DEAD_ZONE;
    if (input->down[control] >> slot & 1U) threshold -= DEAD_ZONE_SLACK;
    bool down = fabs((double)event->value / SDL_JOYSTICK_AXIS_MAX) > threshold;
    return set_control(input, control, slot, down, now, intention);
}

static bool interrupt(Input *input, Intention *intention) {
    memset(input->down, 0, sizeof input->down);
    memset(input->pressed_as, 0, sizeof input->pressed_as);
    update_held(input);
    input_flush(input);
    *intention = (Intention){.kind = INTENTION_INTERRUPT};
    return true;
}

static bool translate_removal(Input *input, SDL_JoystickID id, Intention *intention) {
    int slot = pads_slot(&input->pads, id);
    if (slot == NO_PAD) return false;
    bool in_use = input->pads.current == input->pads.open[slot];
    pads_remove(&input->pads, slot);
    if (in_use) {
        input->device = DEVICE_KEYBOARD;
        return interrupt(input, intention);
    }
    for (Control control = CONTROL_FIRST_BUTTON; control < CONTROL_COUNT; control++)
        input->down[control] &= (uint8_t) ~(1U << slot);
    update_held(input);
    return false;
}

static bool use_mouse(Input *input, Intention meant, double now, Intention *intention) {
    input->mouse_used = true;
    input->mouse_time = now;
    *intention = meant;
    intention->at = input->mouse;
    intention->modifiers = modifiers_of(input);
    return true;
}

static MouseButton button_among(Uint32 mask) {
    return mask & SDL_BUTTON_LMASK   ? MOUSE_LEFT
           : mask & SDL_BUTTON_MMASK ? MOUSE_MIDDLE
           : mask & SDL_BUTTON_RMASK ? MOUSE_RIGHT
                                     : MOUSE_NONE;
}

static bool translate_click(Input *input, const SDL_MouseButtonEvent *event, double now,
                            Intention *intention) {
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_RIGHT) return false;
    Intention meant = {INTENTION_PRESS, .button = button_among((Uint32)SDL_BUTTON(event->button))};
    if (event->type == SDL_MOUSEBUTTONUP)
        meant.kind = INTENTION_RELEASE;
    else if (meant.button == MOUSE_RIGHT)
        meant.actions = action_bit(ACTION_BACK) | action_bit(ACTION_PAUSE);
    else
        meant.kind = meant.button == MOUSE_LEFT ? INTENTION_CLICK : INTENTION_GRAB;
    return use_mouse(input, meant, now, intention);
}

bool input_translate(Input *input, const SDL_Event *event, double now, Intention *intention) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(input, &event->key, now, intention);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return translate_button(input, &event->cbutton, now, intention);
    case SDL_CONTROLLERAXISMOTION: return translate_axis(input, &event->caxis, now, intention);
    case SDL_CONTROLLERDEVICEREMOVED:
        return translate_removal(input, event->cdevice.which, intention);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_click(input, &event->button, now, intention);
    case SDL_MOUSEMOTION: {
        /* A window that opens under the pointer is told of a movement of nothing. */
        Intention point = {INTENTION_POINT, .button = button_among(event->motion.state)};
        return (event->motion.xrel || event->motion.yrel) &&
               use_mouse(input, point, now, intention);
    }
    case SDL_MOUSEWHEEL:
        return use_mouse(input, (Intention){.kind = INTENTION_SCROLL, .steps = event->wheel.y}, now,
                         intention);
    case SDL_TEXTINPUT:
        *intention = (Intention){.kind = INTENTION_TEXT, .text = event->text.text};
        return true;
    case SDL_WINDOWEVENT:
        return (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event->window.event == SDL_WINDOWEVENT_MINIMIZED) &&
               interrupt(input, intention);
    default: return false;
    }
}

ControlName input_label(const Input *input, Action action) {
    Control control = input->bound[input->device][action][0];
    if (control == CONTROL_NONE) control = input->bound[DEVICE_KEYBOARD][action][0];
    return control_label(control, pads_type(&input->pads));
}
