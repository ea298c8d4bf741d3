snowstack_test(view_canvas SOURCES canvas.c studio.c USES view)
snowstack_test(view_camera SOURCES camera.c USES view)
snowstack_test(view_scene SOURCES scene.c studio.c USES view)
snowstack_script_test(view_render render.py)
