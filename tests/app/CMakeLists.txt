add_compile_definitions(_XOPEN_SOURCE=700)

add_library(app_rig STATIC rig.c ../support/files.c)
target_include_directories(app_rig PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(app_rig PUBLIC app PkgConfig::cmocka)

foreach(name history loop pacer display input screens play_screens mishaps packs hints going_back
             remade story play_log wardrobe)
  snowstack_test(app_${name} SOURCES test_${name}.c USES app_rig)
endforeach()
snowstack_test(app_ghosts SOURCES test_ghosts.c USES app_rig)
snowstack_test(app_take_over SOURCES test_take_over.c USES app_rig)
snowstack_test(app_saving SOURCES test_saving.c USES app_rig)
snowstack_test(soak SOURCES soak.c USES app_rig)
snowstack_script_test(app_window test_window.py)
snowstack_script_test(app_desktop test_desktop.py)
snowstack_script_test(fonts test_fonts.py)
snowstack_script_test(layers test_layers.py)
