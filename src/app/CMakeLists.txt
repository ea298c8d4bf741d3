snowstack_module(app SOURCES app.c loop.c pacer.c USES screens)
