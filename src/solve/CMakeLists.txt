snowstack_module(solve
  SOURCES archive.c follow.c guide.c heap.c lifts.c move.c polish.c repertoire.c replan.c
          search.c situation.c solve.c table.c track.c
  USES replay PRIVATE_USES Threads::Threads)
