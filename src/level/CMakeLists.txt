snowstack_module(level
  SOURCES blueprint.c compare.c kinds.c landmarks.c legend.c level.c links.c machines.c map.c marks.c
          meaning.c options.c outline.c phrase.c reach.c read.c row.c rules.c settings.c sketch.c text.c
          text_edit.c things.c vocabulary.c warnings.c without.c words.c
  PUBLIC blueprint.h compare.h kinds.h level.h meaning.h outline.h phrase.h reach.h read.h row.h text.h
         tuning.h vocabulary.h
  USES base)
snowstack_embed(level TUNING_TEXT "${PROJECT_SOURCE_DIR}/assets/tuning.txt")
snowstack_embed(level LEVEL_STARTER "${CMAKE_CURRENT_SOURCE_DIR}/starter.level")
