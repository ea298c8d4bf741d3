/* A beam is terrain and no more. */
#include "sim/thing.h"

const ThingRules BEAM_RULES = {.form = FORM_CAPSULE};
