snowstack_module(level
  SOURCES kinds.c legend.c level.c links.c machines.c map.c read.c rules.c settings.c text.c
          things.c warnings.c
  PUBLIC level.h read.h text.h tuning.h
  USES base)
snowstack_embed(level TUNING_TEXT "${PROJECT_SOURCE_DIR}/assets/tuning.txt")
snowstack_embed(level LEVEL_STARTER "${CMAKE_CURRENT_SOURCE_DIR}/starter.level")
