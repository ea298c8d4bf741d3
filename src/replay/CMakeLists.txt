snowstack_module(replay
  SOURCES check.c file.c parse.c playback.c replay.c run.c stamp.c timeline.c verify.c
  PUBLIC check.h file.h playback.h replay.h run.h stamp.h timeline.h verify.h
  USES sim)
