/* The shapes that the simulation publishes are those that a ball meets. */
#include "play.h"

#include "base/mem.h"

typedef struct Shapes {
    Capsule list[64];
    int count;
} Shapes;

static void collect(Capsule shape, void *context) {
    Shapes *shapes = context;
    assert_true(shapes->count < COUNT_OF(shapes->list));
    shapes->list[shapes->count++] = shape;
}

static Shapes shapes_in(Box area) {
    Shapes shapes = {0};
    sim_walk_shapes(play.sim, play.world, area, collect, &shapes);
    return shapes;
}

/* How many of the shapes in the whole level come within a hair of the point. */
static int shapes_at(Vec point) {
    Shapes shapes = shapes_in((Box){{0, 0}, {play.level->width, play.level->height}});
    int count = 0;
    for (const Capsule *shape = shapes.list; shape < shapes.list + shapes.count; shape++)
        count += vec_distance(point, capsule_nearest(*shape, point)) < shape->radius + 0.01;
    return count;
}

TEST(a_long_floor_is_one_line_from_wherever_it_is_seen) {
    start(".\n.S\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n");
    assert_int_equal(shapes_at(vec(15.5, 1)), 1);
    Shapes shapes = shapes_in((Box){{9, 0.5}, {22, 1.5}});
    assert_int_equal(shapes.count, 1);
    assert_true(shapes.list[0].a.y == 1 && shapes.list[0].b.y == 1 && shapes.list[0].radius == 0);
    assert_int_equal(shapes_in((Box){{9, 1.2}, {22, 1.8}}).count, 0);
}

TEST(a_door_has_an_outline_only_while_it_is_closed) {
    start(".\n.S.ppp...A\nXXXXXXXXXXXX\n[legend]\np = plate opens=A\nA = door\n");
    assert_int_equal(shapes_at(vec(9, 1.5)), 1);
    hold_until(EVENT_DOOR_OPEN, R);
    assert_int_equal(shapes_at(vec(9, 1.5)), 0);
}

TEST(lifts_and_crawlers_are_where_they_have_got_to) {
    start(".\n.mm.......n\n.\n.S.X.......c\nXXXXXXXXXXXXXX\n"
          "[legend]\nm = lift to=n speed=2\nn = point\nc = crawler\n");
    assert_int_equal(shapes_at(vec(2, 3.9)), 1);
    assert_int_equal(shapes_at(vec(11.5, 1.35)), 1);
    hold(2 * SECOND, NONE);
    assert_int_equal(shapes_at(vec(2, 3.9)), 0);
    assert_int_equal(shapes_at(vec(6, 3.9)), 1);
    assert_int_equal(shapes_at(vec(11.5, 1.35)), 0);
    assert_int_equal(shapes_at(crawler()->position), 1);
}

TEST(a_crate_has_four_sides_and_a_plank_one_wherever_they_have_got_to) {
    start("......kk\n.sss\n.\nS\nXXXXXXXXXX\n[legend]\nk = crate\ns = seesaw\n");
    assert_int_equal(shapes_at(vec(2, 3.95)), 1);
    assert_int_equal(shapes_at(vec(7, 4.99)), 1);
    settle();
    assert_int_equal(shapes_at(vec(7, 4.99)), 0);
    assert_int_equal(shapes_at(vec(7, 1.99)), 1);
    assert_int_equal(shapes_in((Box){{6.5, 1.2}, {7.5, 1.8}}).count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_floor_is_one_line_from_wherever_it_is_seen),
        cmocka_unit_test(a_door_has_an_outline_only_while_it_is_closed),
        cmocka_unit_test(a_crate_has_four_sides_and_a_plank_one_wherever_they_have_got_to),
        cmocka_unit_test(lifts_and_crawlers_are_where_they_have_got_to),
    };
    return RUN_TESTS(tests);
}
