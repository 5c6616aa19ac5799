"""A step of the build: link.py CLANG ARGUMENT... runs that link command for the least size.

The objects and archives are LLVM's bitcode. They are joined and optimized as one program.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import struct_arguments

INPUT_SUFFIXES = (".obj", ".a")
# Inlining a function into its only caller joins their stack frames. The offsets then grow and
# repeat less, so the program packs worse.
LLVM_FLAGS = ["-inline-threshold=-15000"]
# These optimizations also make like code unlike.
LLVM_FLAGS += ["-combiner-store-merging=false", "-disable-lsr", "-disable-constant-hoisting",
               "-disable-machine-licm"]
# The lowest addresses are the far end of the stack.
WASM_OPT_FLAGS = ["--flatten", "--rereloop", "-Oz", "-Oz", "--low-memory-unused",
                  "--strip-producers", "--strip-target-features", "--enable-bulk-memory",
                  "--enable-sign-ext", "--enable-nontrapping-float-to-int"]
# The smaller printf stops the program at a floating-point argument, so no call may pass one.
SMALL_PRINTF = "-lc-printscan-no-floating-point"
VARIADIC_CALL_WITH_DOUBLE = re.compile(r" call .*, \.\.\.\) (@[\w.]+)\(.*, double ")


def run(*command: str | Path) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        raise SystemExit(result.returncode)
    return result.stdout


def main(clang: str, *arguments: str) -> None:
    inputs = dict.fromkeys(word for word in arguments if word.endswith(INPUT_SUFFIXES))
    flags = [word for word in arguments if word not in inputs]
    output = flags[flags.index("-o") + 1]
    llvm_link, llvm_as = (run(clang, f"-print-prog-name={name}").strip()
                          for name in ("llvm-link", "llvm-as"))

    program = run(llvm_link, "-S", *inputs)
    call = VARIADIC_CALL_WITH_DOUBLE.search(program)
    if call:
        raise SystemExit(f"a call of {call[1]} passes a double, which the browser client's printf "
                         "cannot write; format it as whole numbers")

    with tempfile.TemporaryDirectory() as folder:
        text, bitcode = Path(folder, "program.ll"), Path(folder, "program.o")
        text.write_text(struct_arguments.copy_in_callees(program))
        run(llvm_as, text, "-o", bitcode)
        run(clang, bitcode, *(f"-Wl,-mllvm,{flag}" for flag in LLVM_FLAGS), *flags,
            SMALL_PRINTF)
    run("wasm-opt", *WASM_OPT_FLAGS, output, "-o", output)


if __name__ == "__main__":
    main(*sys.argv[1:])
