/* Each release of libc++ has its own switch for checked containers. */
#if defined(_GLIBCXX_ASSERTIONS) && defined(__clang__)
#if __clang_major__ >= 18 || (defined(__apple_build_version__) && __clang_major__ >= 16)
#undef _LIBCPP_HARDENING_MODE
/* The debug mode would check a whole set or map on each erase. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
/* This mode stops without a word, so it is given the debug mode's way of saying why. */
#if defined(__cplusplus) && __has_include(<__assertion_handler>)
#include <__assertion_handler>
#include <__verbose_abort>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)
#endif
#elif __clang_major__ >= 15
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif !defined(__apple_build_version__)
#define _LIBCPP_DEBUG 0
#endif
#endif
