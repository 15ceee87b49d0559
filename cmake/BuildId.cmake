# Run as a script: writes to OUTPUT a hash of the files that LIST names, as a string literal.
file(STRINGS ${LIST} paths ENCODING UTF-8)
set(hashes "")
foreach(path IN LISTS paths)
  file(SHA1 ${path} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA1 id "${hashes}")
file(WRITE ${OUTPUT} "\"${id}\"\n")
