// Lets ufbx, which is C, build for the page without a C library. Rust's runtime has most of what it needs.

#include <stddef.h>
#include <stdint.h>

#define UFBX_NO_LIBC
#define UFBX_NO_STDIO
#define UFBX_NO_EXTERNAL_MALLOC
#define UFBX_NO_EXTERNAL_MATH
#define UFBX_NO_EXTERNAL_STRING
#define UFBX_MATH_PREFIX __builtin_
#define UFBX_STRING_PREFIX __builtin_

// A failed check stops the job, where the desktop's build would stop too.
#define ufbx_assert(condition) ((condition) ? (void)0 : __builtin_trap())

// Memory comes from Rust's allocator, through the functions that wasm-bindgen exports.
void *__wbindgen_malloc(size_t size, size_t alignment);
void *__wbindgen_realloc(void *memory, size_t old_size, size_t new_size, size_t alignment);
void __wbindgen_free(void *memory, size_t size, size_t alignment);
#define ufbx_malloc(size) __wbindgen_malloc(size, 8)
#define ufbx_realloc(memory, old_size, new_size) __wbindgen_realloc(memory, old_size, new_size, 8)
#define ufbx_free(memory, size) __wbindgen_free(memory, size, 8)

// Rust's runtime lacks these four.

void *memchr(const void *memory, int wanted, size_t count) {
    const unsigned char *bytes = memory;
    for (size_t index = 0; index < count; index++) {
        if (bytes[index] == (unsigned char)wanted) return (void *)(bytes + index);
    }
    return NULL;
}

int strncmp(const char *first, const char *second, size_t count) {
    for (size_t index = 0; index < count; index++) {
        int difference = (unsigned char)first[index] - (unsigned char)second[index];
        if (difference != 0 || first[index] == 0) return difference;
    }
    return 0;
}

int strcmp(const char *first, const char *second) {
    return strncmp(first, second, SIZE_MAX);
}

double nextafter(double from, double towards) {
    if (from != from || towards != towards) return from + towards;
    if (from == towards) return towards;
    if (from == 0) return __builtin_copysign(__DBL_DENORM_MIN__, towards);
    // Neighbouring doubles of one sign have neighbouring bit patterns.
    union { double number; uint64_t bits; } next = { from };
    next.bits += (from < towards) == (from > 0) ? 1 : -1;
    return next.number;
}
