snowstack_module(app SOURCES app.c loop.c USES screens)
