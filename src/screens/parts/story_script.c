#include "screens/parts/story_script.h"

#include "base/mem.h"
#include "store/story.h"

#include <string.h>

/* clang-format off */

/* The postbox is locked, so she gives her scarf and her letter to the snowball. */
static const Press OPENING_PRESSES[] = {
    {8.6, 8.63, BUTTON_LEFT}, {8.7, 8.74, BUTTON_JUMP}, {10.9, 10.96, BUTTON_JUMP}, {11.4, 11.46, BUTTON_JUMP},
    {12.3, 15, BUTTON_RIGHT}, {0, 0, 0}};
static const Prop OPENING_PROPS[] = {
    /* sprite                     start  end    from          to          size  style          arch */
    {"story/padlock",              2.9, 99,   {18.5, 3.2},  {0, 0},       0.9, PROP_POPPING,  0},
    {"story/girl-walking",         0,    2.6, {11.3, 2},    {16.9, 2},    0.8, PROP_STRIDING, 0},
    {"letter",                     0,    2.6, {11.9, 3},    {17.5, 3},    1,   PROP_JOGGING,  0},
    {"story/girl",                 2.6,  3.6, {16.9, 2},    {0, 0},       0.8, PROP_PLAIN,    0},
    {"letter",                     2.6,  3.6, {17.5, 3},    {17.5, 3},    1,   PROP_PLAIN,    0.45},
    {"story/girl-sad",             3.6,  6,   {16.9, 2},    {0, 0},       0.8, PROP_PLAIN,    0},
    {"letter",                     3.6,  6,   {17.35, 2.6}, {0, 0},       1,   PROP_PLAIN,    0},
    {"story/thought-of-the-pole",  3.9,  6,   {17.7, 4.6},  {0, 0},       1.3, PROP_POPPING,  0},
    {"story/girl-walking",         6,    7.6, {16.9, 2},    {21, 2},      0.8, PROP_STRIDING, 0},
    {"letter",                     6,    7.6, {17.5, 3},    {21.6, 3},    1,   PROP_JOGGING,  0},
    {"story/girl-kneeling",        7.6,  8.6, {21, 2},      {0, 0},       0.8, PROP_PLAIN,    0},
    {"story/girl-giving",          8.6, 10.6, {21, 2},      {0, 0},       0.8, PROP_PLAIN,    0},
    {"letter",                     7.6,  9.5, {21.65, 2.8}, {0, 0},       1,   PROP_PLAIN,    0},
    {"story/heart",                8.6,  9.6, {22.4, 4.1},  {22.4, 5},    1.3, PROP_POPPING,  0},
    {"letter",                     9.5, 10.3, {21.65, 2.8}, {22.9, 2.7},  1,   PROP_PLAIN,    1.5},
    {"story/thought-of-the-pole", 10.5, 12.4, {24.3, 3.7},  {0, 0},       1.3, PROP_POPPING,  0},
    {"story/girl-waving",         10.6, 99,   {21, 2},      {0, 0},       0.8, PROP_STRIDING, 0},
    {0}};

/* At the signpost it looks back, and a fox shows the way. */
static const Press RIDGE_PRESSES[] = {
    {0, 2.3, BUTTON_RIGHT}, {2.9, 2.93, BUTTON_LEFT}, {5.3, 5.33, BUTTON_RIGHT}, {5.9, 6.1, BUTTON_JUMP},
    {6.5, 9, BUTTON_RIGHT}, {0, 0, 0}};
static const Prop RIDGE_PROPS[] = {
    {"story/thought-of-home",      3.1,  5.3, {17.6, 3.7},  {0, 0},      -1.3, PROP_POPPING,  0},
    {"life/fox",                   3.9,  4.8, {33, 2},      {23, 2},     -1.5, PROP_STRIDING, 0},
    {"life/fox",                   4.8,  6.3, {23, 2},      {0, 0},      -1.5, PROP_PLAIN,    0},
    {"story/heart",                5.4,  6.4, {22.7, 3.9},  {22.7, 4.6},  0.8, PROP_POPPING,  0},
    {"life/fox",                   6.3,  9,   {23, 2},      {38, 2},      1.5, PROP_STRIDING, 0},
    {0}};

/* The wind takes the letter, and a seal brings it back. */
static const Press LAKE_PRESSES[] = {
    {0, 2.1, BUTTON_RIGHT}, {2.9, 3.2, BUTTON_JUMP}, {6.6, 6.75, BUTTON_JUMP}, {7.3, 10, BUTTON_RIGHT},
    {8.15, 8.55, BUTTON_JUMP}, {0, 0, 0}};
static const Prop LAKE_PROPS[] = {
    {"story/ice-hole",             0,   99,   {23.5, 2.04}, {0, 0},       1,   PROP_PLAIN,    0},
    {"story/gust",                 1.9,  3.3, {9, 3.3},     {25, 5.5},    1.3, PROP_POPPING,  0},
    {"story/gust",                 2.1,  3.6, {8, 5},       {27, 6.5},    0.9, PROP_POPPING,  0},
    {"letter",                     2.5,  4,   {17, 2.8},    {23.5, 1.6},  1.2, PROP_PLAIN,    4},
    {"story/seal",                 4.8,  5.2, {23.5, 0.4},  {23.5, 2},   -1.1, PROP_PLAIN,    0},
    {"letter",                     4.8,  5.2, {23.5, 1.95}, {23.5, 3.55}, 1.2, PROP_PLAIN,    0},
    {"story/seal",                 5.2,  7.5, {23.5, 2},    {0, 0},      -1.1, PROP_PLAIN,    0},
    {"letter",                     5.2,  5.8, {23.5, 3.55}, {23.5, 3.55}, 1.2, PROP_PLAIN,    0.5},
    {"letter",                     5.8,  6.6, {23.5, 3.55}, {17.2, 2.8},  1.2, PROP_PLAIN,    2.2},
    {"story/heart",                6.6,  7.6, {17.8, 4.2},  {17.8, 5},    0.9, PROP_POPPING,  0},
    {"story/seal",                 7.5,  7.8, {23.5, 2},    {23.5, 0.4}, -1.1, PROP_PLAIN,    0},
    {0}};

/* Only the toys are at home. The soldier knows where the letter must go. */
static const Press WORKSHOP_PRESSES[] = {
    {0, 2.1, BUTTON_RIGHT}, {3.5, 3.62, BUTTON_JUMP}, {6.6, 9, BUTTON_RIGHT}, {0, 0, 0}};
static const Prop WORKSHOP_PROPS[] = {
    {"landmarks/train",            5.8,  9,   {8, 2},       {23, 2},      0.7, PROP_JOGGING,  0},
    {"landmarks/soldier",          1.2,  3.2, {31, 2},      {21.5, 2},    0.6, PROP_JOGGING,  0},
    {"landmarks/soldier",          3.2,  6.3, {21.5, 2},    {0, 0},       0.6, PROP_PLAIN,    0},
    {"story/thought-of-the-pole",  3.7,  6.2, {22.7, 4.7},  {0, 0},       1.3, PROP_POPPING,  0},
    {"landmarks/soldier",          6.3,  9,   {21.5, 2},    {37, 2},      0.6, PROP_JOGGING,  0},
    {0}};

/* A reindeer goes north over the last hill. */
static const Press AURORA_PRESSES[] = {
    {0, 2.2, BUTTON_RIGHT}, {2.6, 2.63, BUTTON_LEFT}, {3.6, 3.63, BUTTON_RIGHT}, {3.7, 4, BUTTON_JUMP},
    {6.2, 9, BUTTON_RIGHT}, {0, 0, 0}};
static const Prop AURORA_PROPS[] = {
    {"story/reindeer-flying",      1.8,  5.6, {5, 9},       {35, 10},     0.7, PROP_STRIDING, -4.4},
    {"sparkle",                    2.7,  4.2, {11.3, 7.2},  {11.3, 6},    1,   PROP_POPPING,  0},
    {"sparkle",                    3.2,  4.7, {15.2, 6.3},  {15.2, 5},    1.3, PROP_POPPING,  0},
    {"sparkle",                    3.7,  5.2, {19.1, 6.1},  {19.1, 4.8},  1,   PROP_POPPING,  0},
    {"sparkle",                    4.2,  5.7, {23, 6.5},    {23, 5.2},    1.3, PROP_POPPING,  0},
    {"sparkle",                    4.7,  6.2, {27, 7.6},    {27, 6.4},    1,   PROP_POPPING,  0},
    {"story/thought-of-the-pole",  4.5,  6.3, {19, 3.8},    {0, 0},       1.3, PROP_POPPING,  0},
    {0}};

/* The letter only says thank you for the snow. The wind takes everyone home. */
static const Press POLE_PRESSES[] = {
    {0, 2.4, BUTTON_RIGHT}, {8.9, 9.1, BUTTON_JUMP}, {9.7, 9.9, BUTTON_JUMP}, {0, 0, 0}};
static const Prop POLE_PROPS[] = {
    {"story/keeper",               1.6,  2.1, {24.5, 2},    {0, 0},       0.8, PROP_PLAIN,    0},
    {"story/keeper",               2.1,  3.2, {24.5, 2},    {20.6, 2},    0.8, PROP_JOGGING,  0},
    {"story/keeper-reaching",      3.2,  8.6, {20.6, 2},    {0, 0},       0.8, PROP_PLAIN,    0},
    {"letter",                     3.8,  4.7, {17, 5.5},    {19.3, 3.8},  1,   PROP_PLAIN,    1.3},
    {"letter",                     4.7,  5.2, {19.3, 3.8},  {0, 0},       1,   PROP_PLAIN,    0},
    {"story/page",                 5.2,  8.6, {20.2, 7.4},  {0, 0},       1.7, PROP_POPPING,  0},
    {"story/keeper-waving",        8.6, 99,   {20.6, 2},    {0, 0},       0.8, PROP_STRIDING, 0},
    {"story/heart",                8.6,  9.9, {19.2, 5.2},  {19.2, 6.4},  1.2, PROP_POPPING,  0},
    {"story/gust",                 9.4, 11.4, {31, 6},      {8, 8},      -1.6, PROP_POPPING,  1},
    {"story/gust",                10.4, 12.4, {31, 9.5},    {8, 9},      -1.2, PROP_POPPING,  0},
    {"story/gust",                12,   14,   {31, 7},      {8, 10},     -1.6, PROP_POPPING,  -1},
    {0}};
static const Press HOME_PRESSES[] = {{0, 0, 0}};
static const Prop HOME_PROPS[] = {
    {"story/gust",                 0,    2,   {30, 9},      {10, 8},     -1.5, PROP_POPPING,  0},
    {"story/girl-waving",          0,    3,   {14.4, 2},    {0, 0},       0.8, PROP_STRIDING, 0},
    {"story/girl-cheering",        3,   99,   {14.4, 2},    {0, 0},       0.8, PROP_STRIDING, 0},
    {"story/heart",                5.6,  8,   {14.5, 4.9},  {14.5, 6.3},  1.3, PROP_POPPING,  0},
    {0}};

/* The morning after, they go to the fair together. */
static const Press FAIR_PRESSES[] = {
    {0, 2.6, BUTTON_RIGHT}, {3, 3.3, BUTTON_JUMP}, {3.8, 4.1, BUTTON_JUMP}, {4.8, 8, BUTTON_RIGHT}, {0, 0, 0}};
static const Prop FAIR_PROPS[] = {
    {"story/balloon",              1.5,  7,   {24, 1},      {26, 13},     0.8, PROP_PLAIN,    0},
    {"story/balloon",              2.6,  7,   {14, 0},      {15.5, 10},   0.6, PROP_PLAIN,    0},
    {"story/girl-running",         0,    2.8, {6.5, 2},     {17, 2},      0.8, PROP_STRIDING, 0},
    {"story/girl-cheering",        2.8,  4.9, {17, 2},      {0, 0},       0.8, PROP_STRIDING, 0},
    {"story/heart",                3.2,  4.8, {18.2, 4.8},  {18.2, 5.8},  1,   PROP_POPPING,  0},
    {"story/girl-running",         4.9,  8,   {17, 2},      {30, 2},      0.8, PROP_STRIDING, 0},
    {0}};

const StoryScene STORY[] = {
    {"opening", "The Letter", "1-first-snow/1-good-morning", .shots = {
        {"story-opening", 15, 17.5, 23.5, .waking = 8.6, .parted = {0, 10.3}, .chime = 8.6,
         .presses = OPENING_PRESSES, .props = OPENING_PROPS}}},
    {"ridge", "The Fox", "2-pine-ridge/1-stuck-fast", .shots = {
        {"story-ridge", 8.5, 18, 22, .chime = 5.4, .presses = RIDGE_PRESSES, .props = RIDGE_PROPS}}},
    {"lake", "The Seal", "3-frozen-lake/1-curling", .shots = {
        {"story-lake", 9.5, 18, 22, .parted = {2.5, 6.6}, .chime = 6.6,
         .presses = LAKE_PRESSES, .props = LAKE_PROPS}}},
    {"workshop", "The Toys", "4-toy-workshop/1-a-warm-welcome", .shots = {
        {"story-workshop", 8.5, 18, 22, .chime = 3.7, .presses = WORKSHOP_PRESSES, .props = WORKSHOP_PROPS}}},
    {"aurora", "The Reindeer", "5-aurora/1-a-small-world", .shots = {
        {"story-aurora", 8, 18, 22, .chime = 3.5, .presses = AURORA_PRESSES, .props = AURORA_PROPS}}},
    {"ending", "The North Pole", "5-aurora/8-the-north-pole", .follows = true, .shots = {
        {"story-pole", 16, 19, 21, .parted = {3.8, 99}, .chime = 8.6, .sleepers = SLEEPERS_FLYING,
         .sleepers_start = 9.6, .presses = POLE_PRESSES, .props = POLE_PROPS},
        {"story-home", 8.5, 18, 18, .parted = {0, 99}, .chime = 5.6, .sleepers = SLEEPERS_LANDING,
         .presses = HOME_PRESSES, .props = HOME_PROPS}}},
    {"fair", "The Fair", "6-winter-fair/1-roll-up-roll-up", .shots = {
        {"story-fair", 7, 18, 22, .parted = {0, 99}, .chime = 3.2, .presses = FAIR_PRESSES, .props = FAIR_PROPS}}},
};
/* clang-format on */

const int STORY_SCENE_COUNT = COUNT_OF(STORY);

const StoryScene *story_scene_at(Store *store, const Pack *pack, int index, bool follows) {
    for (int i = 0; i < STORY_SCENE_COUNT && pack == &store->campaign; i++)
        if (STORY[i].follows == follows && strcmp(STORY[i].level, pack->levels[index].id.name) == 0)
            return &STORY[i];
    return NULL;
}

bool story_scene_is_open(Store *store, const StoryScene *scene) {
    Pack *campaign = store_campaign(store);
    int index = pack_find_name(campaign, scene->level);
    return index != NOT_IN_PACK &&
           (progress_of(&store->progress, &campaign->levels[index].id).finished ||
            story_has_shown(store, scene->name));
}
