# A script: fills FOLDER with the SOURCES, and with a site.json that lists them and names this build
# of them. ESBUILD and PYTHON are those programs, and EARLY_TEXTS goes in front of outdated.js.
cmake_minimum_required(VERSION 3.22)

function(minify source output)
    execute_process(COMMAND ${ESBUILD} ${source} --outfile=${output} --minify --charset=utf8
        --log-level=warning ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(make_file source output)
    if(source MATCHES "\\.(css|min\\.js)$")
        minify(${source} ${output})
    elseif(source MATCHES "/outdated\\.js$")
        minify(${source} ${output} --target=es5)
        file(READ ${EARLY_TEXTS} texts)
        file(READ ${output} script)
        file(WRITE ${output} "${texts}${script}")
    elseif(source MATCHES "\\.js$")
        minify(${source} ${output} --bundle --format=esm --target=es2022)
    elseif(source MATCHES "\\.catalog$")
        execute_process(COMMAND ${PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/../scripts/wasm/pack.py
            ${source} ${output} COMMAND_ERROR_IS_FATAL ANY)
    else()
        file(COPY_FILE ${source} ${output})
    endif()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})

set(hashes "")
set(names "")
foreach(source ${SOURCES})
    cmake_path(GET source FILENAME name)
    make_file(${source} ${FOLDER}/${name})
    file(SHA256 ${FOLDER}/${name} hash)
    string(APPEND hashes ${hash})
    list(APPEND names ${name})
endforeach()

string(SHA256 build ${hashes})
string(SUBSTRING ${build} 0 16 build)

# The page asks for its code by build, so that no cache can hand it another's.
file(READ ${FOLDER}/index.html page)
string(REGEX REPLACE "(\\.(css|js|wasm))\"" "\\1?build=@BUILD@\"" page "${page}")
string(REPLACE "@BUILD@" ${build} page "${page}")
file(WRITE ${FOLDER}/index.html "${page}")

# The service worker checks each file against this.
set(entries "")
foreach(name ${names})
    file(SHA256 ${FOLDER}/${name} hash)
    string(SUBSTRING ${hash} 0 16 hash)
    list(APPEND entries "\"${name}\":\"${hash}\"")
endforeach()
list(JOIN entries "," files)
file(WRITE ${FOLDER}/site.json "{\"build\":\"${build}\",\"server\":false,\"files\":{${files}}}\n")
