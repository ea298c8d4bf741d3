snowstack_module(replay
  SOURCES file.c parse.c playback.c replay.c run.c stamp.c timeline.c verify.c
  PUBLIC file.h playback.h replay.h run.h stamp.h timeline.h verify.h
  USES sim)
