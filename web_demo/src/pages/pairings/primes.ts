/** The primes that the figures offer. */
export const PRIMES = [43, 67, 103, 163];
