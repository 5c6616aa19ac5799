# Writes the man page from the program's own --help, so that the two cannot differ. Run as:
#   cmake -DPROGRAM=file -DVERSION=text -DOUTPUT=file -P MakeManual.cmake
cmake_minimum_required(VERSION 3.22)

function(read_help result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text
        COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Adds one help to COMMANDS. In it, an indented line is a term, a gap, and what the term means.
function(add_section title text)
    string(REPLACE "\\" "\\e" text "\n${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*) +([^\n]+)" "\n.TP\n\\\\fB\\1\\\\fR\n\\3"
        text "${text}")
    string(REPLACE "\n\n" "\n.PP\n" text "${text}")
    set(COMMANDS "${COMMANDS}.SS ${title}${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
add_section(bankshot "${overview}")

string(REGEX MATCHALL "\n  bankshot [a-z]+" usages "${overview}")
foreach(usage ${usages})
    string(REGEX MATCH "[a-z]+$" command "${usage}")
    read_help(help ${command})
    add_section("bankshot ${command}" "${help}")
endforeach()

string(STRIP "${COMMANDS}" COMMANDS)
file(READ ${CMAKE_CURRENT_LIST_DIR}/bankshot.6.in template)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
