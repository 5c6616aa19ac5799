# Flags for every target.

option(BANKSHOT_STRICT "Treat warnings as errors" OFF)
option(BANKSHOT_FUZZERS "Build the fuzzers too; needs clang, the sanitizers and the tests" OFF)

# Descriptor structs leave their last fields at zero on purpose.
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2 -Wundef -Wvla
    -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers -Wno-format-nonliteral
    -fno-math-errno
)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Text that does not fit its buffer is cut short by design.
    add_compile_options(-Wno-format-truncation)
endif()
if(BANKSHOT_STRICT)
    add_compile_options(-Werror)
endif()

if(BANKSHOT_SANITIZERS)
    add_compile_options(
        -fsanitize=${BANKSHOT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer
    )
    add_link_options(-fsanitize=${BANKSHOT_SANITIZERS})
endif()

# The counters that guide libFuzzer. -fsanitize=fuzzer-no-link would also trace every comparison,
# which is too slow for the tests that share this build.
if(BANKSHOT_FUZZERS)
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()
