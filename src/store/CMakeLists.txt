snowstack_module(store
  SOURCES action.c bests.c bindings.c bookmarks.c file_watch.c history.c imports.c install.c
          level_id.c library.c lss.c medals.c namesakes.c pack.c pack_build.c pack_info.c
          pack_names.c progress.c receipt.c run_log.c save_file.c saves.c settings.c snowpack.c
          splits.c standing.c store.c
  PUBLIC action.h bests.h bindings.h bookmarks.h file_watch.h history.h imports.h install.h
         level_id.h library.h lss.h medals.h namesakes.h pack.h pack_build.h pack_info.h
         pack_names.h progress.h run_log.h saves.h settings.h snowpack.h splits.h standing.h store.h
  USES replay)
