snowstack_module(video
  SOURCES avi.c ffmpeg.c format.c frames.c schedule.c video.c
  PUBLIC format.h video.h
  USES play)
