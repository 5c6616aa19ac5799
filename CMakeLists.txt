cmake_minimum_required(VERSION 3.22)
project(bankshot VERSION 0.1.0 DESCRIPTION "A multiplayer arcade" LANGUAGES C)

option(BANKSHOT_TESTS "Build the tests and benchmarks" OFF)
option(BANKSHOT_HEADLESS "Leave out the window, and with it SDL and Pango" OFF)
option(BANKSHOT_POSTGRES "Let servers share a PostgreSQL database, if libpq is installed" ON)
option(BANKSHOT_PORTABLE_ONLY "Build only the layers that need nothing but the C library" OFF)
set(BANKSHOT_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Layer.cmake)

add_subdirectory(src)
if(NOT WASI AND NOT BANKSHOT_PORTABLE_ONLY)
    add_subdirectory(packaging)
endif()

if(BANKSHOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(TARGET test_basics AND BANKSHOT_SANITIZERS)
        add_subdirectory(bench EXCLUDE_FROM_ALL) # they would measure the sanitizers
    elseif(TARGET test_basics)
        add_subdirectory(bench)
    endif()
endif()
