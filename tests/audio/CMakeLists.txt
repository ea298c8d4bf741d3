foreach(subject sounds music faults)
  snowstack_test(audio_${subject} SOURCES test_${subject}.c recorder.c
                 USES audio PkgConfig::sdl PkgConfig::sdl_mixer)
endforeach()
