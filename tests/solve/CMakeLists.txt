snowstack_test(solve SOURCES test_solve.c USES solve)
snowstack_test(critic SOURCES test_critic.c USES solve)
snowstack_script_test(solve_command test_command.py)
snowstack_test(improve SOURCES test_improve.c USES solve)
