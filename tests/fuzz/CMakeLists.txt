# One program holds every target. scripts/fuzz gives them long runs.

file(GLOB sources CONFIGURE_DEPENDS *.c *.h)
add_test_program(fuzzer ${sources})
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_compile_definitions(fuzzer PRIVATE LEVELS_FOLDER="${PROJECT_SOURCE_DIR}/assets/levels"
    REPLAYS_FOLDER="${PROJECT_SOURCE_DIR}/tests/replays")

# Each target runs its seeds, the inputs that have found faults, and this many in all.
set(RUNS
    requests=300 replies=500 handshake=2000 datagram=10000 snapshot=2000 replay=1000 level=1500
    bot_line=10000 text=3000 room=500 playlist=300 map=1500 link=300 kept_level=1000
)

set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus)
add_test(NAME fuzz/forget COMMAND ${CMAKE_COMMAND} -E rm -rf ${corpus})
set_tests_properties(fuzz/forget PROPERTIES FIXTURES_SETUP empty_corpus LABELS clockless)

foreach(entry ${RUNS})
    string(REPLACE "=" ";" entry ${entry})
    list(POP_FRONT entry name runs)
    file(GLOB found CONFIGURE_DEPENDS found/${name})
    add_test(NAME fuzz/${name} COMMAND fuzzer --target=${name} --sow=${corpus}/${name} -seed=1
        -runs=${runs} -max_len=32768 -mutate_depth=2 -reload=0 -verbosity=0 -close_fd_mask=2
        ${corpus}/${name} ${found})
    set_tests_properties(fuzz/${name} PROPERTIES
        FIXTURES_REQUIRED empty_corpus PROCESSORS 3 LABELS clockless)
endforeach()
