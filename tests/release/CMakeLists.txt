# scripts/release runs this folder's tests. Their C program is built here so that it is linted and keeps compiling.
add_executable(release_client client.c)
target_link_libraries(release_client PRIVATE shaderlab::c)
