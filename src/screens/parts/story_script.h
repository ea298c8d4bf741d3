/* The campaign's story, as wordless scenes. Each shot is a diorama whose ball is really played,
 * with props moved about before it. Times are seconds into the shot, and places are in its tiles.
 */
#pragma once

#include "base/vec.h"
#include "sim/buttons.h"
#include "store/store.h"

static const double STORY_GROUND = 2; /* no prop shows beneath this height */

typedef enum PropStyle {
    PROP_PLAIN,
    PROP_STRIDING, /* its sprites NAME-1 and NAME-2 take turns */
    PROP_POPPING,  /* it swells into view, and fades */
    PROP_JOGGING,  /* it bobs as it goes */
} PropStyle;

typedef struct Prop {
    const char *sprite;
    double start, end;
    Vec from, to; /* with no `to` it stands still */
    double size;  /* 1 as drawn; negative to face the other way */
    PropStyle style;
    double arch; /* how far above the straight way it is in the middle */
} Prop;

typedef struct Press {
    double start, end;
    Buttons buttons;
} Press;

typedef enum Sleepers { SLEEPERS_NONE, SLEEPERS_FLYING, SLEEPERS_LANDING } Sleepers;

typedef struct Shot {
    const char *set; /* in assets/scenes */
    double seconds;
    double pan_from, pan_to; /* the middle of the view */
    double waking;           /* until which the ball sleeps */
    double parted[2];        /* between which it has no letter */
    double chime;            /* 0 for none */
    Sleepers sleepers;       /* all that the player has left behind */
    double sleepers_start;
    const Press *presses; /* up to one that ends at 0 */
    const Prop *props;    /* the farthest first, up to one with no sprite */
} Shot;

enum { STORY_MOST_SHOTS = 2 };

typedef struct StoryScene {
    const char *name, *title;
    const char *level; /* the campaign's, by name, that it comes before */
    bool follows;      /* or after */
    Shot shots[STORY_MOST_SHOTS];
} StoryScene;

extern const StoryScene STORY[];
extern const int STORY_SCENE_COUNT;

/* The scene before or after that level of the pack, or NULL. */
const StoryScene *story_scene_at(Store *store, const Pack *pack, int index, bool follows);

/* Whether the player has seen it, or has come that far without. */
bool story_scene_is_open(Store *store, const StoryScene *scene);
