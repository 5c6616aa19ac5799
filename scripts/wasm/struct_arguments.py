"""Changes who copies a struct that is passed by value, in the LLVM assembly of a whole program.

In WebAssembly's C convention, each call copies the struct to a stack slot of its own and passes
the address, which LLVM marks `byval`. The client has thousands of such calls. Here a call passes
the original's address, and the function begins by copying from it. That means the same, but the
copy is written once for each function, and most copies then become plain loads.

No function of the C library or the page takes a struct, so both sides of every call are here.
"""

import re

DEFINITION = re.compile(r"^(define .*\{)\n((?s:.*?))^\}$", re.MULTILINE)
PARAMETER = re.compile(
    r"(?P<pointer>ptr|%[\w.]+\*) (?:[a-z]+(?:\(\w+\))? )*"
    r"byval\((?P<struct>%[\w.]+)\) (?:[a-z]+(?:\(\w+\))? )*align (?P<align>\d+) %(?P<name>\d+)")
BYVAL = re.compile(r" byval\(%[\w.]+\)")
# These spellings are LLVM 14's, which later versions also read.
MEMCPY = "@llvm.memcpy.p0i8.p0i8.i32"
MEMCPY_DECLARATION = f"declare void {MEMCPY}(i8*, i8*, i32, i1)\n"


def copy_of(parameter: re.Match[str]) -> str:
    pointer, struct, align, name = parameter.group("pointer", "struct", "align", "name")
    size = f"ptrtoint ({pointer} getelementptr ({struct}, {pointer} null, i32 1) to i32)"
    return (f"  %copy.{name} = alloca {struct}, align {align}\n"
            f"  %to.{name} = bitcast {pointer} %copy.{name} to i8*\n"
            f"  %from.{name} = bitcast {pointer} %{name} to i8*\n"
            f"  call void {MEMCPY}(i8* align {align} %to.{name}, i8* align {align} %from.{name},"
            f" i32 {size}, i1 false)\n")


def rewrite_function(definition: re.Match[str]) -> str:
    head, body = definition.groups()
    parameters = list(PARAMETER.finditer(head))
    head = PARAMETER.sub(r"\g<pointer> readonly align \g<align> %\g<name>", head)
    # In `x = f(x)` the result and the original may now be at one address.
    head = head.replace(" noalias ", " ") if parameters else head
    for parameter in parameters:
        body = re.sub(rf"%({parameter['name']})\b", r"%copy.\1", body)
    # `tail` promises that the callee reads nothing on the caller's stack.
    body = BYVAL.sub("", body).replace(" tail call ", " call ")
    return f"{head}\n{''.join(map(copy_of, parameters))}{body}}}"


def copy_in_callees(program: str) -> str:
    program = DEFINITION.sub(rewrite_function, program)
    missed = re.search(r"^(?:define|declare| ) ?.* byval\(.*", program, re.MULTILINE)
    if missed:
        raise SystemExit(f"cannot change how this passes a struct: {missed[0]}")
    return program if f"declare void {MEMCPY}(" in program else program + MEMCPY_DECLARATION
