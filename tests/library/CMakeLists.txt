# A project of its own, which uses ThetaLab's engine as a library. `make test-library` builds and runs it.
cmake_minimum_required(VERSION 4.4)
project(LearnXor LANGUAGES CXX)

add_subdirectory(../.. thetalab EXCLUDE_FROM_ALL)

add_executable(learn_xor learn_xor.cpp)
target_link_libraries(learn_xor PRIVATE thetalab::engine)
