# The build step of embed_site, run as:
#   cmake -DOUTPUT=file -DFILES=list -P PackSite.cmake
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/Embed.cmake)

find_program(BROTLI brotli REQUIRED)
find_program(ZOPFLI zopfli REQUIRED)

set(TYPE.catalog "application/octet-stream")
set(TYPE.css "text/css; charset=utf-8")
set(TYPE.html "text/html; charset=utf-8")
set(TYPE.js "text/javascript; charset=utf-8")
set(TYPE.json "application/json")
set(TYPE.png "image/png")
set(TYPE.svg "image/svg+xml; charset=utf-8")
set(TYPE.wasm "application/wasm")
set(TYPE.webmanifest "application/manifest+json")
set(TAG_DIGITS 24)

# The page learns from this that it has a server of its own, which on a static host it has not.
function(claim_server path)
    file(READ ${path} text)
    string(REPLACE [["server":false]] [["server":true]] claimed "${text}")
    if(claimed STREQUAL text)
        message(FATAL_ERROR "site.json does not say \"server\":false")
    endif()
    file(WRITE ${path} "${claimed}")
endfunction()

# Writes a file's bytes as an array, and sets `result` to an EncodedFile of it.
function(write_encoded_file result path)
    cmake_path(GET path FILENAME name)
    string(MAKE_C_IDENTIFIER "SITE_${name}" array)
    string(TOUPPER ${array} array)
    array_of_file(definition span ${array} ${path})
    file(APPEND ${draft} "${definition}")

    file(SHA256 ${path} hash)
    string(SUBSTRING ${hash} 0 ${TAG_DIGITS} tag)
    set(${result} "{${span}, \"\\\"${tag}\\\"\"}" PARENT_SCOPE)
endfunction()

set(scratch ${OUTPUT}.parts)
set(draft ${scratch}/draft)
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch})

set(entries "")
foreach(source ${FILES})
    cmake_path(GET source FILENAME name)
    cmake_path(GET source EXTENSION LAST_ONLY extension)
    if(NOT DEFINED TYPE${extension})
        message(FATAL_ERROR "${name} has no content type; add one to ${CMAKE_CURRENT_LIST_FILE}")
    endif()

    set(path ${scratch}/${name})
    file(COPY_FILE ${source} ${path})
    if(name STREQUAL site.json)
        claim_server(${path})
    endif()
    # Zopfli writes a smaller gzip file than gzip does, with no name and no time in it.
    execute_process(COMMAND ${ZOPFLI} --i3 ${path} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${BROTLI} ${path} COMMAND_ERROR_IS_FATAL ANY)

    write_encoded_file(plain ${path})
    write_encoded_file(gzipped ${path}.gz)
    write_encoded_file(brotli ${path}.br)
    string(APPEND entries
        "    {\"${name}\", \"${TYPE${extension}}\", ${plain}, ${gzipped}, ${brotli}},\n")
endforeach()

file(APPEND ${draft} "static const SiteFile SITE_FILES[] = {\n${entries}};\n")
file(RENAME ${draft} ${OUTPUT})
file(REMOVE_RECURSE ${scratch})
