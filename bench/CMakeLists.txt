# scripts/bench runs these; docs/performance.md holds what they print.

foreach(name batch correction crowd dodge league level level_editing missions modes snake tick
        weapons)
    add_test_program(bench_${name} ${name}.c)
endforeach()

foreach(name editor frame)
    add_test_program(bench_${name} ${name}.c frame_times.c frame_times.h)
endforeach()

add_test_program(bench_load load.c load_clients.c load_clients.h send_cost.c send_cost.h
    server_process.c server_process.h)
add_test_program(bench_hosted_levels hosted_levels.c costly_levels.c costly_levels.h)
add_test_program(bench_share share.c server_process.c server_process.h)
add_test_program(bench_players players.c load_clients.c load_clients.h)
