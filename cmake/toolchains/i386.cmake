# 32-bit x86 Linux, with Debian's cross compiler, since gcc-multilib cannot be installed beside the
# one for ARM. A 64-bit x86 machine runs the tests as they are.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_C_COMPILER i686-linux-gnu-gcc)
set(CMAKE_CROSSCOMPILING_EMULATOR env)
