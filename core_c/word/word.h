/* The 64-bit word, and the attributes that every layer uses. Every header reaches this one, and
 * through it the config.h of the set that is being built. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "config.h"

/* A unit includes whole headers and uses part of each, so any function may go unused. */
#define INLINE static inline __attribute__((always_inline, unused))
#define NOINLINE static __attribute__((noinline, unused))
/* Marks a prototype that another header implements. */
#define CONTRACT static __attribute__((unused))
#define UNROLL _Pragma("clang loop unroll(full)")
#define NO_UNROLL _Pragma("clang loop unroll(disable)")
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Bounds and invariants are asserted in the native checking build, and cost nothing elsewhere. */
#ifdef TRACEZERO_CHECKED
#include <assert.h>
#define CHECK(condition) assert(condition)
#else
#define CHECK(condition) ((void)0)
#endif

/* Hides where a pointer came from, so that constant offsets from it stay in the load or store. */
INLINE void *pointer_opaque(const void *pointer) {
  __asm__("" : "+r"(pointer));
  return (void *)pointer;
}

/* Keeps loads and stores on their side of it. V8 orders all else by depth, so without this it works
 * on every column of a product at once, and spills most values. */
#define ORDER_MEMORY() __asm__ volatile("" ::: "memory")

typedef uint64_t word;
#define WORD_BITS 64

/* Returns the low word of a * b + c + d and sets the high one; the sum always fits in two.
 * WebAssembly has no wide product, so this takes four of 32 by 32 bits. Constant time. */
INLINE word word_mul_add(word *high, word a, word b, word c, word d) {
  const word half = 0xffffffff;
  const word low = (a & half) * (b & half) + (c & half) + (d & half);
  const word left = (a >> 32) * (b & half) + (low >> 32) + (c >> 32);
  const word right = (a & half) * (b >> 32) + (left & half) + (d >> 32);
  *high = (a >> 32) * (b >> 32) + (left >> 32) + (right >> 32);
  return (right << 32) | (low & half);
}

/* Returns a + b + *carry and sets the new carry, 0 or 1. Constant time. */
INLINE word word_add(word *carry, word a, word b) {
  const word sum = a + b + *carry;
  *carry = ((a & b) | ((a | b) & ~sum)) >> 63;
  return sum;
}

/* Returns a - b - *borrow and sets the new borrow, 0 or 1. Constant time. */
INLINE word word_sub(word *borrow, word a, word b) {
  const word difference = a - b - *borrow;
  *borrow = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
}
