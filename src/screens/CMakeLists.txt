snowstack_module(screens
  SOURCES routes.c parts/arrivals.c parts/diorama.c parts/tally.c
          credits.c ending.c faults.c hints.c pause.c share.c speedrun_menu.c title.c
          typing.c unsaved.c user_levels.c
          editor/commands.c editor/drag.c editor/editor.c editor/field.c editor/form.c editor/inquiry.c
          editor/keys.c editor/last_run.c editor/level_view.c editor/markup.c editor/notes.c
          editor/palette.c editor/panels.c editor/playing.c editor/task.c editor/trial.c
          history/history.c history/history_draw.c history/slope.c
          map/map.c map/map_card.c map/map_draw.c map/map_road.c
          options/bindings_pages.c options/options.c options/settings_pages.c
          options/wardrobe_page.c
          play/gifts.c play/hand_back.c play/play.c play/results.c
          save/job.c save/save.c
          speedrun/speedrun.c speedrun/splits_panel.c
          parts/story_script.c story.c story_menu.c
          watch/caption.c watch/company.c watch/script.c watch/seek_bar.c watch/watch.c
          watch/watch_menu.c
  PUBLIC routes.h
  USES play
  PRIVATE_USES edit solve video)
