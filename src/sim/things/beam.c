/* A beam is terrain and no more. */
#include "sim/things/things.h"

static Capsule beam_capsule(const Thing *beam) {
    return (Capsule){beam->from, beam->to, BEAM_RADIUS};
}

const ThingRules BEAM_RULES = {
    .word_for_met = "stood on", .form = FORM_CAPSULE, .capsule = beam_capsule};
