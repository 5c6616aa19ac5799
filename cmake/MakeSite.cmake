# A script: fills FOLDER with the SOURCES, and with a site.json that names this build of them.
file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})

set(hashes "")
foreach(source ${SOURCES})
    cmake_path(GET source FILENAME name)
    file(COPY_FILE ${source} ${FOLDER}/${name})
    file(SHA256 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()

string(SHA256 build ${hashes})
string(SUBSTRING ${build} 0 16 build)
file(WRITE ${FOLDER}/site.json "{\"build\":\"${build}\",\"server\":false}\n")
