#include "store/garments.h"

/* No scarf is pink, which is kept for what hurts. */
const Garment GARMENTS[SLOT_COUNT][GARMENTS_PER_SLOT] = {
    [SLOT_HAT] = {{"none", "No hat", .presents = 0},
                  {"bobble", "Bobble hat", .presents = 1},
                  {"top-hat", "Top hat", .presents = 5},
                  {"antlers", "Antlers", .presents = 10},
                  {"postie", "Postie's cap", .presents = 16},
                  {"elf", "Elf's cap", .presents = 24},
                  {"jester", "Jester's cap", .presents = 34},
                  {"crown", "Crown", .presents = 50}},
    [SLOT_SCARF] = {{"red", "Red scarf", .presents = 0},
                    {"pine", "Pine scarf", 3, 0x2f9e6a, 0xfff1e0},
                    {"sky", "Sky scarf", 7, 0x3f8fe8, 0xffffff},
                    {"honey", "Honey scarf", 13, 0xf5a623, 0x7a3f1d},
                    {"plum", "Plum scarf", 20, 0x8348c0, 0xffd76e},
                    {"peppermint", "Peppermint scarf", 29, 0xa8f0d4, 0xd8304a},
                    {"midnight", "Midnight scarf", 40, 0x2c3480, 0xffd76e},
                    {"aurora", "Aurora scarf", 45, 0x22d8b4, 0x7a4be0}},
};
