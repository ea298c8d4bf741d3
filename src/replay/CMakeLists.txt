snowstack_module(replay
  SOURCES file.c parse.c playback.c replay.c run.c stamp.c timeline.c verify.c
  USES sim)
