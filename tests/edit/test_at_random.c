/* Seeded random edits of real levels, as they are shipped and as people save them.
 *
 *     test_edit_at_random [SEEDS [FIRST]]
 */
#include "support/files.h"

#include "base/mem.h"
#include "base/path.h"
#include "base/rng.h"
#include "edit/clip.h"
#include "edit/lines.h"
#include "edit/piece.h"
#include "edit/preview.h"
#include "edit/stroke.h"
#include "edit/tidy.h"
#include "edit/work.h"
#include "level/read.h"
#include "sim/sim.h"
#include "view/offscreen.h"
#include "view/scene.h"

#include <stdlib.h>

enum { EDITS = 40, WIDTH = 320, HEIGHT = 180, SETTLING_FRAMES = 30 };

static int seeds = 16, first_seed = 0;

static const char *const FILES[] = {"src/level/starter.level", "tests/view/everything.level",
                                    "docs/examples/shared.level", "docs/examples/switch.level",
                                    "levels/6-winter-fair/8-the-grand-contraption.level"};

static const char *const TYPED[] = {
    "A Bare Title\n\n\n  S…$   G ; home\n\n; the floor\nXXXX\u00a0XXXXXX",
    "\ufefftitle: Mixed\r\n[legend]\rλ : crawler ; "
    "mine\n[MAP]\r\n.....\r\nS.λ.G\nXXXXX\r\n[rules]\ngravity = 30\n",
    "```\n[map]\nS.a.A.k.G\n#########\n[legend]\na = \"plate opens=A\"\nA=door\nk = A + "
    "water\n```\n"};

static Spot any_spot(Rng *rng, const Blueprint *blueprint, int margin) {
    int x = rng_int(rng, -margin, blueprint->width - 1 + margin);
    return (Spot){x, rng_int(rng, -margin, blueprint->height - 1 + margin)};
}

static Spot near_spot(Rng *rng, Spot spot) {
    spot.x += rng_int(rng, -5, 5);
    spot.y += rng_int(rng, -3, 3);
    return spot;
}

static void paint(Rng *rng, Blueprint *blueprint) {
    Spots way = {0};
    spots_extend(&way, any_spot(rng, blueprint, 1));
    for (int i = rng_int(rng, 0, 2); i > 0; i--) spots_extend(&way, near_spot(rng, way.list[0]));
    const char *name = rng_one_in(rng, 2) ? TILES[rng_int(rng, 0, TILE_COUNT - 1)].name
                                          : KINDS[rng_int(rng, 0, KIND_COUNT - 1)].name;
    stroke_paint(blueprint, (StrokeShape)rng_int(rng, 0, STROKE_HILL), name, &way);
    spots_free(&way);
}

static Spot any_thing(Rng *rng, const Blueprint *blueprint) {
    Spot spot = any_spot(rng, blueprint, 0);
    for (int i = 0; i < 200 && !piece_kind_at(blueprint, spot); i++)
        spot = any_spot(rng, blueprint, 0);
    return spot;
}

static void change_thing(Rng *rng, Blueprint *blueprint) {
    Spot spot = any_thing(rng, blueprint),
         to = rng_one_in(rng, 2) ? any_thing(rng, blueprint) : near_spot(rng, spot);
    Piece piece;
    if (!piece_find(blueprint, spot, &piece)) return;
    Option option = (Option)rng_int(rng, 0, OPTION_COUNT - 1);
    while (option < OPTION_COUNT &&
           (!(piece.kind->options & OPTION_BIT(option)) || OPTIONS[option].link))
        option++;
    if (option < OPTION_COUNT && rng_one_in(rng, 2)) {
        Word word = OPTIONS[option].word;
        const char *value = word.choices              ? word.choices[1]
                            : word.type == VALUE_FLAG ? ""
                            : word.type == VALUE_TEXT ? "\"a + b ; c\""
                                                      : "2";
        piece_set(blueprint, &piece, option, rng_one_in(rng, 3) ? NULL : value);
    } else if (rng_one_in(rng, 5)) {
        piece_remove(blueprint, &piece);
    } else {
        piece_drag(blueprint, &piece, spot, to);
    }
    piece_free(&piece);
}

static void change_area(Rng *rng, Blueprint *blueprint) {
    Spot corner = any_thing(rng, blueprint), to = any_spot(rng, blueprint, 2);
    Area area = area_between(corner, area_clamp(area_of(blueprint), near_spot(rng, corner)));
    if (rng_one_in(rng, 2)) {
        clip_move(blueprint, area, area_shift(area, blueprint, corner, to));
        return;
    }
    char *text = clip_copy(blueprint, area);
    LevelText *clip = clip_read(blueprint, text);
    assert_non_null(clip);
    clip_paste(blueprint, &clip->blueprint, to);
    level_text_free(clip);
    free(text);
}

static void change_anything(Rng *rng, Blueprint *blueprint) {
    Axis axis = (Axis)rng_int(rng, 0, 1);
    int line = rng_int(rng, 0, lines_count(blueprint, axis));
    int key = rng_int(rng, 0, blueprint_key("hint"));
    switch (rng_int(rng, 0, 11)) {
    case 0: lines_insert(blueprint, axis, line, rng_int(rng, 1, 3)); break;
    case 1: lines_delete(blueprint, axis, line, rng_int(rng, 1, 2)); break;
    case 2:
        blueprint_set_key(blueprint, key,
                          rng_one_in(rng, 3) && key < blueprint_key("hint") ? NULL : "2");
        break;
    case 3:
    case 4: change_area(rng, blueprint); break;
    case 5:
    case 6:
    case 7: change_thing(rng, blueprint); break;
    default: paint(rng, blueprint);
    }
}

static void assert_same_words(const char *found, const char *wanted) {
    assert_string_equal(found ? found : "(none)", wanted ? wanted : "(none)");
}

static void assert_holds(const Blueprint *found, const Blueprint *wanted) {
    assert_true(blueprint_same_map(found, wanted));
    assert_int_equal(found->legend_count, wanted->legend_count);
    for (size_t i = 0; i < wanted->legend_count; i++)
        assert_same_words(blueprint_meaning(found, wanted->legend[i].mark),
                          wanted->legend[i].meaning);
    for (int key = 0; key < BLUEPRINT_KEY_COUNT; key++)
        assert_same_words(found->keys[key], wanted->keys[key]);
}

/* Every line that is only a comment is still there, in its order. */
static void assert_comments_stay(const char *first, const char *now) {
    for (first = strstr(first, "\n;"); first; first = strstr(first + 1, "\n;")) {
        char *comment = string_format("%.*s", (int)strcspn(first + 1, "\r\n"), first + 1);
        now = strstr(now, comment);
        assert_non_null(now);
        free(comment);
    }
}

/* The file gives the level and the messages that are shown. */
static void assert_reads_back(const Work *work, const Preview *shown) {
    Diagnostics faults = {0};
    Level *level = level_read_file(work_path(work), &faults);
    assert_int_equal(faults.errors, shown->messages.errors);
    assert_int_equal(faults.warnings, shown->messages.warnings);
    if (level) assert_int_equal(level->hash, shown->level->hash);
    level_free(level);
    diagnostics_free(&faults);
}

/* A picture that follows a level through its edits. */
typedef struct Picture {
    Offscreen screen;
    Viewport viewport;
    Preview *preview;
    Scene *scene;
} Picture;

static SceneContent content_of(const Picture *picture) {
    return (SceneContent){.moment = {picture->preview->world, picture->preview->world, 1},
                          .editing = &picture->viewport};
}

static void draw(const Picture *picture, Scene *scene, int frames) {
    SceneContent content = content_of(picture);
    for (int i = 0; i < frames; i++) scene_advance(scene, &content, 0);
    canvas_begin(picture->screen.canvas);
    scene_draw(scene, &content);
    canvas_end(picture->screen.canvas);
}

static void show(Picture *picture, LevelText *text, bool drawn) {
    Preview *next = preview_new(level_text_share(text));
    if (picture->scene) {
        SceneContent content = content_of(picture);
        scene_revise(picture->scene, &content, scene_revision(next->level));
    } else {
        picture->scene = scene_new(picture->screen.canvas, next->level);
    }
    preview_free(picture->preview);
    picture->preview = next;
    if (drawn) draw(picture, picture->scene, 1);
}

static void assert_settles_as_a_fresh_picture(Picture *picture) {
    draw(picture, picture->scene, SETTLING_FRAMES);
    uint32_t *followed = mem_copy(picture->screen.pixels, WIDTH * HEIGHT, sizeof *followed);
    Scene *fresh = scene_new(picture->screen.canvas, picture->preview->level);
    draw(picture, fresh, SETTLING_FRAMES);
    assert_true(memcmp(followed, picture->screen.pixels, WIDTH * HEIGHT * sizeof *followed) == 0);
    scene_free(fresh);
    free(followed);
}

static Text first_bytes(int seed) {
    int choice = seed % (COUNT_OF(FILES) + COUNT_OF(TYPED));
    Text bytes = {0};
    if (choice < COUNT_OF(FILES))
        assert_int_equal(os_read_file(FILES[choice], LEVEL_MAX_BYTES, &bytes), 0);
    else
        text_add(&bytes, TYPED[choice - COUNT_OF(FILES)]);
    return bytes;
}

/* Returns how many of the edits changed the text. */
static int edit_and_undo(int seed, Picture *picture, const char *folder, Saves *saves) {
    Rng rng = {(uint64_t)seed};
    Text first = first_bytes(seed);
    Diagnostics faults = {0};
    Work work;
    assert_true(work_open(&work, saves, folder_write(folder, "a.level", first.chars), &faults));
    show(picture, work.text, true);
    for (int i = 0; i < EDITS; i++) {
        Blueprint wanted = blueprint_copy(&work.text->blueprint);
        change_anything(&rng, &wanted);
        tidy_after_edit(&work.text->blueprint, &wanted);
        if (work_change(&work, &wanted)) assert_holds(&work.text->blueprint, &wanted);
        blueprint_free(&wanted);
        if (rng_one_in(&rng, 10)) work_undo(&work, false);
        assert_int_equal(work_save(&work), 0);
        show(picture, work.text, i % 4 == 0);
        assert_reads_back(&work, picture->preview);
        assert_comments_stay(first.chars, work.text->bytes.chars);
    }
    assert_settles_as_a_fresh_picture(picture);
    int steps = 0;
    while (work_undo(&work, false)) steps++;
    assert_true(text_equal(&work.text->bytes, &first));
    for (int i = 0; i < steps; i++) assert_true(work_undo(&work, true));
    assert_false(work_is_unsaved(&work));
    work_close(&work);
    text_free(&first);
    return steps;
}

TEST(the_file_reads_back_as_what_is_shown_and_undoing_gives_its_first_bytes) {
    char *folder = folder_new();
    Saves saves;
    saves_open(&saves, folder_path(folder, "data"));
    Picture picture = {0};
    offscreen_open_for_video(&picture.screen, WIDTH, HEIGHT, "assets");
    int steps = 0;
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        int scale = seed % 3 ? 10 : 4;
        picture.viewport = viewport_on(vec(14, 7), scale, scale, vec(WIDTH, HEIGHT));
        steps += edit_and_undo(seed, &picture, folder, &saves);
        scene_free(picture.scene);
        picture.scene = NULL;
    }
    assert_true(steps > seeds * EDITS / 2);
    preview_free(picture.preview);
    offscreen_close(&picture.screen);
    saves_close(&saves);
    folder_remove(folder);
}

int main(int argc, char **argv) {
    if (argc > 1) seeds = (int)strtol(argv[1], NULL, 10);
    if (argc > 2) first_seed = (int)strtol(argv[2], NULL, 10);
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_reads_back_as_what_is_shown_and_undoing_gives_its_first_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
