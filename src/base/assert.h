/* WN_ASSERT states a precondition or an invariant: something that only a bug in wend can make
 * false. What a user can get wrong is an error status instead.
 *
 * The test, sanitizer and fuzz builds define WN_CHECKED, and end the process at a false assertion.
 * Other builds compile the condition but never run it, so it may be slow, such as a call of a
 * structure's `_is_valid` function, and it must have no side effect. */
#pragma once

#ifdef WN_CHECKED
#undef NDEBUG
#include <assert.h>
#define WN_ASSERT(condition) assert(condition)
#else
#define WN_ASSERT(condition) ((void)(0 && (condition)))
#endif
