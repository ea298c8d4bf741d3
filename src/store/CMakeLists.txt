snowstack_module(store
  SOURCES action.c bests.c bindings.c bookmarks.c exports.c file_watch.c former.c garments.c
          history.c identity.c imports.c install.c
          level_id.c library.c lss.c medals.c namesakes.c pack.c pack_build.c pack_info.c
          pack_names.c progress.c receipt.c roster.c run_log.c save_file.c saves.c settings.c snowpack.c
          splits.c standing.c store.c story.c wardrobe.c
  PUBLIC action.h bests.h bindings.h bookmarks.h exports.h file_watch.h former.h garments.h
         history.h identity.h imports.h install.h
         level_id.h library.h lss.h medals.h namesakes.h pack.h pack_build.h pack_info.h
         pack_names.h progress.h run_log.h roster.h saves.h settings.h snowpack.h splits.h standing.h store.h
         story.h wardrobe.h
  USES replay)

file(GLOB_RECURSE official CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.level"
     "${PROJECT_SOURCE_DIR}/levels/pack.txt" "${PROJECT_SOURCE_DIR}/assets/released/*")
# A change in this list is a change too, which no file's date would show.
file(CONFIGURE OUTPUT official_levels.txt CONTENT "${official};${PROJECT_VERSION}")
add_custom_command(OUTPUT official_levels.c
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DOUTPUT=official_levels.c
          -DRELEASE=${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
          -P "${CMAKE_CURRENT_SOURCE_DIR}/official_levels.cmake"
  DEPENDS official_levels.cmake "${CMAKE_CURRENT_BINARY_DIR}/official_levels.txt" ${official} VERBATIM)
target_sources(store PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/official_levels.c")
