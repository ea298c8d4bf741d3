/* Which air is indoors. In these maps, ':' is air that must be, and '.' is air that must not. */
#include "support/test.h"

#include "base/text.h"
#include "level/read.h"
#include "view/terrain/rooms.h"

#include <stdlib.h>
#include <string.h>

static void check(const char *map) {
    char *text = string_copy(map);
    for (char *mark = text; (mark = strchr(mark, ':'));) *mark = '.';
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("test", text, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(level);
    Rooms rooms = rooms_find(level);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            char mark = map[(level->height - 1 - y) * (level->width + 1) + x];
            if ((mark == ':' || mark == '.') && rooms_hold(&rooms, x, y) != (mark == ':'))
                fail_msg("cell (%d, %d) should be '%c'", x, y, mark);
        }
    }
    rooms_free(&rooms);
    level_free(level);
    free(text);
}

TEST(a_tall_house_is_one_room_up_to_its_door_and_chimney) {
    check("........XXX::XXXXXXX\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........X::::::::::X\n"
          "........:::::::::::X\n"
          ".S...G..:::::::::::X\n"
          "XXXXXXXXXXXXXXXXXXXX\n");
}

TEST(a_floating_rock_and_a_pit_make_no_room) {
    check("........XXXXXXX...........\n"
          "..........XXX.............\n"
          "..........................\n"
          ".S......................G.\n"
          "XXXXXXXXXXXXXXXXXXX..XXXXX\n"
          "XXXXXXXXXXXXXXXXXXX..XXXXX\n"
          "XXXXXXXXXXXXXXXXXXXXXXXXXX\n");
}

TEST(a_sealed_hollow_is_a_room_however_small) {
    check("S..G\n"
          "XXXX\n"
          "X:XX\n"
          "XXXX\n");
}

TEST(a_lid_on_the_map_does_not_shut_out_the_sky) {
    check("XXXXXXXXX\n"
          "X.......X\n"
          "X.......X\n"
          "X.......X\n"
          "X.......X\n"
          "X.......X\n"
          "X.......X\n"
          "XS.....GX\n"
          "XXXXXXXXX\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tall_house_is_one_room_up_to_its_door_and_chimney),
        cmocka_unit_test(a_floating_rock_and_a_pit_make_no_room),
        cmocka_unit_test(a_sealed_hollow_is_a_room_however_small),
        cmocka_unit_test(a_lid_on_the_map_does_not_shut_out_the_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
