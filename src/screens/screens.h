/* Each screen's constructor. Only routes.c calls them. */
#pragma once

#include "screens/routes.h"

Screen *title_screen(Ui *ui);
Screen *map_screen(Pack *pack);
Screen *user_levels_screen(void);
Screen *speedrun_menu_screen(const Pack *pack);
Screen *options_screen(void);
Screen *credits_screen(void);
Screen *story_menu_screen(void);
Screen *story_screen(Ui *ui, const StoryScene *scene);
Screen *typing_screen(Question question);
Screen *unsaved_screen(void);
Screen *share_screen(const char *name, const char *text);
Screen *save_screen(Ui *ui, Sharing how, const char *title, const char *extension,
                    const char *text);
Screen *ending_screen(Ui *ui, Pack *pack, int index);
Screen *play_screen(Ui *ui, Level *level, PlayOptions options);
Screen *watch_screen(Ui *ui, Recording *recording, const char *path, WatchOptions options);
Screen *speedrun_screen(Ui *ui, Pack pack, bool all_presents, Rivals *rivals);
Screen *pause_screen(Screen *owner, const char *title, const PauseItem *items, int count,
                     PauseChoice *chosen);
Screen *hints_screen(Screen *owner, const Level *level, int *shown, const PauseItem *items,
                     int count, PauseChoice *chosen);

/* NULL, with faults, for a file that cannot be edited. */
Screen *editor_screen(Ui *ui, const char *path, Diagnostics *faults);

/* Takes over the list of errors. When the file is saved, the screen gives way to whatever `open`
 * then returns. */
typedef Screen *Opener(Ui *ui, const char *path);
Screen *faults_screen(const char *path, Diagnostics *faults, Opener *open);

/* A level and its medals, or else a pack and the category to open at. */
typedef struct HistorySubject {
    const char *title;
    const LevelId *level;
    Medals medals;
    const Pack *pack;
    bool all_presents;
} HistorySubject;

Screen *history_screen(Store *store, HistorySubject subject);
