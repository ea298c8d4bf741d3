snowstack_test(solve SOURCES test_solve.c USES solve)
