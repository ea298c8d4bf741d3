snowstack_module(solve
  SOURCES archive.c candidates.c critic.c deeds.c follow.c guide.c heap.c lifts.c machines.c move.c
          polish.c replan.c search.c situation.c solve.c speed.c table.c track.c
  PUBLIC critic.h deeds.h move.h polish.h solve.h table.h track.h
  USES replay PRIVATE_USES Threads::Threads)
