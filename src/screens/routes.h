/* The one place through which screens, commands and the desktop ask for a screen. Each route says
 * where the new screen goes in the stack and how it comes in, so no screen knows another. Leaving a
 * screen is screen_pop(). Nothing that is given here need outlive the call. */
#pragma once

#include "play/rivals.h"
#include "play/take_over.h"
#include "store/medals.h"
#include "ui/ui.h"

void go_to_title(Ui *ui);

/* Closes all that lies over the first screen. */
void go_back_to_title(Ui *ui);

/* Of one of the store's packs. It opens at the current level, and follows that whenever it comes to
 * the top again. */
void go_to_map(Ui *ui, Pack *pack);

/* The map of a folder, which is played where it lies, over the title and in place of all else. */
void go_to_pack(Ui *ui, const char *folder);

/* These lie over the screen that asks for them. */
void go_to_user_levels(Ui *ui);
void go_to_speedrun_menu(Ui *ui, const Pack *pack); /* NULL for every pack */
void go_to_options(Ui *ui);
void go_to_credits(Ui *ui);
void go_to_story_menu(Ui *ui);

typedef struct StoryScene StoryScene;
void go_to_story_scene(Ui *ui, const StoryScene *scene);

/* Every best of a level, or of a full run of a pack whose levels have all been read. */
void go_to_level_history(Ui *ui, const LevelId *id, const char *title, Medals medals);
void go_to_run_history(Ui *ui, const Pack *pack, bool all_presents);

/* Its strings but `text` must last for as long as its screen. */
typedef struct Question {
    const char *title, *note;
    const char *text; /* to start from */
    size_t size;      /* the most bytes of an answer, with its NUL */
    /* Returns NULL, or why the answer will not do, which is then freed. */
    char *(*take)(void *context, Ui *ui, const char *answer);
    void *context;
    bool ascii;    /* and with no spaces */
    bool selected; /* the first key types over all of the text */
} Question;

/* Has a line of text typed. */
void go_to_question(Ui *ui, Question question);

/* Offers to save elsewhere what could not be saved. */
void go_to_unsaved(Ui *ui);

/* Offers a download or a link, where the host is no desktop. The file is named after the one at
 * `source`. */
void go_to_share(Ui *ui, const char *source, const char *extension, const char *text);

/* The same, but a desktop saves the file, or a video of it, under its title and time. */
typedef enum Sharing { SHARE_FILE, SHARE_VIDEO } Sharing;

/* What a menu calls SHARE_FILE. */
static inline const char *share_label(const Ui *ui) {
    return ui->host.desktop ? "Save replay" : "Download or share";
}

void go_to_share_replay(Ui *ui, Sharing how, const char *source, const Replay *replay,
                        const Level *level);
void go_to_share_run(Ui *ui, Sharing how, const char *source, const Run *run);

/* In place of the pack's level of that index, which is its ending or its last. The campaign's
 * has its scene first. */
void go_to_ending(Ui *ui, Pack *pack, int index);

/* A level, or a file from the desktop, takes the place of whatever is being played or watched; a
 * replay lies over it. A file with errors gives a screen that shows them, until it is mended.
 * go_to_file() installs a folder or a .snowpack, and opens its map. Where the host is no desktop,
 * it also keeps a level among the player's own. */
void go_to_level(Ui *ui, const char *path);
void go_to_file(Ui *ui, const char *path);
void go_to_replay(Ui *ui, const char *path);

/* The editor takes the place of whatever is being played, watched or edited. The first edits the
 * file where library_may_edit(), and otherwise a copy. A copy or a new level is among the player's
 * own. */
void go_to_editor(Ui *ui, const char *path);
void go_to_editor_on_copy(Ui *ui, const char *path);
void go_to_editor_on_text(Ui *ui, const char *name, const char *text);

/* What a menu calls the first. */
const char *edit_label(const Ui *ui, const char *path);

/* The pack's level of that index, which becomes its current one. A scene of the story that
 * comes before it is shown the first time. */
void go_to_pack_level(Ui *ui, Pack *pack, int index);

/* A full run of a folder's main road or of all its levels, without any that have errors; or a
 * warning, where that cannot be run. */
void go_to_run(Ui *ui, const char *folder, bool all_levels, bool all_presents);

/* All may be left zero. */
typedef struct PlayOptions {
    const char *path;      /* the level's file */
    Rivals *rivals;        /* to race; the screen takes them */
    const Replay *opening; /* inputs at whose end the player takes over */
    bool workshop;         /* an editor may be open beside the window, and a click practises */
    TakeOver take_over;    /* where `opening` is from, to be saved back to; the screen takes it */
    bool inspecting;       /* the panel of numbers is up, and the clock stopped */
    bool overlay;
} PlayOptions;

/* Likewise. */
typedef struct WatchOptions {
    Rivals *rivals;
    Recording *earlier; /* a version of it to race; the screen takes it */
    int part, tick;     /* to start from */
    bool stopped, inspecting, overlay;
} WatchOptions;

/* The same for what has been read already, which the screen then owns. `rivals` may be NULL. */
void go_play(Ui *ui, Level *level, PlayOptions options);
void go_watch(Ui *ui, Recording *recording, const char *path, WatchOptions options);
void go_run(Ui *ui, Pack pack, bool all_presents, Rivals *rivals);

typedef struct PauseItem {
    int id; /* not negative */
    const char *label;
} PauseItem;

/* Called once the menu has asked to be popped, so the owner counts as the top of the stack. */
typedef void PauseChoice(Screen *owner, Ui *ui, int id);

/* The pause menu, over the top screen: Resume, that screen's own items, Options, and Quit. */
void go_to_pause(Ui *ui, const char *title, const PauseItem *items, int count, PauseChoice *chosen);

/* The same for a level's hints, of which it must have one. The items follow the last hint. `shown`
 * counts those that have been asked for, and must last as long as the owner. */
void go_to_hints(Ui *ui, Screen *owner, const Level *level, int *shown, const PauseItem *items,
                 int count, PauseChoice *chosen);
