snowstack_module(edit
  SOURCES area.c backup.c clip.c legend.c lines.c merge.c piece.c place.c preview.c proof.c stroke.c
          tidy.c undo.c wire.c work.c
  USES store)
