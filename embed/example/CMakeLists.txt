# A project of its own, which uses AntBASIC as it is installed.
cmake_minimum_required(VERSION 4.4)
project(Lander LANGUAGES C)

find_package(AntBASIC 0.1 REQUIRED)
add_executable(lander lander.c)
target_compile_features(lander PRIVATE c_std_23)
target_link_libraries(lander PRIVATE AntBASIC::antbasic)
