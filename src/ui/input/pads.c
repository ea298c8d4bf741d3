#include "ui/input/pads.h"

#include "base/encoding.h"
#include "base/os.h"
#include "base/vec.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAPPINGS_SIZE_MAX = 8 << 20 };

void pads_start(Pads *pads) {
    if (pads->started) return;
    pads->started = true;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        fprintf(stderr, "snowstack: warning: pads will not work: %s\n", SDL_GetError());
}

void pads_close(Pads *pads) {
    for (int slot = 0; slot < PADS_MAX; slot++)
        if (pads->open[slot]) pads_remove(pads, slot);
}

int pads_slot(const Pads *pads, SDL_JoystickID id) {
    for (int slot = 0; slot < PADS_MAX; slot++)
        if (pads->open[slot] &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads->open[slot])) == id)
            return slot;
    return NO_PAD;
}

int pads_read_mappings(const char *path) {
    /* SDL's own reading of a file would wait on a pipe, and take a BOM for part of a line. */
    Text bytes = {0};
    int error = os_read_file(path, MAPPINGS_SIZE_MAX, &bytes);
    char *text = error ? NULL : encoding_decode(text_string(&bytes), bytes.length);
    text_free(&bytes);
    if (!text) return error ? error : EILSEQ;
    SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text, (int)strlen(text)), true);
    free(text);
    return 0;
}

const char *pads_unknown_name(int device_index) {
    SDL_JoystickType type = SDL_JoystickGetDeviceType(device_index);
    bool no_pad = type == SDL_JOYSTICK_TYPE_WHEEL || type == SDL_JOYSTICK_TYPE_FLIGHT_STICK ||
                  type == SDL_JOYSTICK_TYPE_THROTTLE;
    return no_pad || SDL_IsGameController(device_index) ? NULL
                                                        : SDL_JoystickNameForIndex(device_index);
}

void pads_add(Pads *pads, int device_index) {
    if (pads_slot(pads, SDL_JoystickGetDeviceInstanceID(device_index)) != NO_PAD) return;
    int slot = 0;
    while (slot < PADS_MAX && pads->open[slot]) slot++;
    if (slot < PADS_MAX) pads->open[slot] = SDL_GameControllerOpen(device_index);
}

void pads_remove(Pads *pads, int slot) {
    if (pads->current == pads->open[slot]) pads->current = NULL;
    SDL_GameControllerClose(pads->open[slot]);
    pads->open[slot] = NULL;
}

SDL_GameControllerType pads_type(const Pads *pads) {
    SDL_GameController *pad = pads->current;
    for (int slot = 0; slot < PADS_MAX && !pad; slot++) pad = pads->open[slot];
    return pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
}

void pads_rumble(Pads *pads, double strength, double seconds) {
    if (!pads->rumble || !pads->current) return;
    Uint16 heavy = (Uint16)(clamp(strength, 0, 1) * UINT16_MAX);
    SDL_GameControllerRumble(pads->current, heavy, heavy / 2, (Uint32)(seconds * 1000));
}
