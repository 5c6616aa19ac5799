# A toolchain file for WebAssembly, with the distribution's clang, lld and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI ON)

set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Without these, clang would also look through the host's headers.
set(CMAKE_C_FLAGS_INIT "--sysroot=/usr -nostdlibinc -isystem /usr/include/wasm32-wasi")
# The default stack of 64 KiB is too small, and overflows into the data instead of trapping.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Qunused-arguments -Wl,-z,stack-size=1048576 -Wl,--stack-first")
