# Makes bankshot.wasm: the unpacker, with the packed client as one of its sections.
find_program(PYTHON python3 REQUIRED)
find_path(LZMA_SDK LzmaDec.c PATHS /usr/include/lzma REQUIRED)

function(add_wasm_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_options(${name} PRIVATE -Wl,--strip-all,--compress-relocations)
endfunction()

add_wasm_program(client platform/web/main.c)
target_link_libraries(client PRIVATE platform_web)
target_link_options(client PRIVATE -mexec-model=reactor)

add_wasm_program(unpacker platform/web/unpacker/main.c ${LZMA_SDK}/LzmaDec.c)
target_include_directories(unpacker SYSTEM PRIVATE ${LZMA_SDK})
target_link_options(unpacker PRIVATE -nostartfiles -Wl,--no-entry)
# The first frame waits for the decoder.
set_source_files_properties(${LZMA_SDK}/LzmaDec.c PROPERTIES COMPILE_OPTIONS "-O2;-w")

set(pack ${PROJECT_SOURCE_DIR}/scripts/wasm/pack.py)
set(packed ${PROJECT_BINARY_DIR}/bankshot.wasm)
add_custom_command(OUTPUT ${packed}
    COMMAND ${PYTHON} -B ${pack} $<TARGET_FILE:client> ${packed} $<TARGET_FILE:unpacker>
    DEPENDS client unpacker ${pack}
    COMMENT "Packing the WebAssembly"
    VERBATIM)
add_custom_target(bankshot ALL DEPENDS ${packed})
