/** Wiping of the arrays that a call makes for its own use. */

/** What the innermost running call has to wipe. */
let temporaries: Uint8Array[] | undefined;

export function wipe(...arrays: readonly Uint8Array[]): void {
  for (const bytes of arrays) bytes.fill(0);
}

/** Runs `call`, which is synchronous, and wipes its temporaries when it returns or throws. */
export function wipingTemporaries<T>(call: () => T): T {
  const outer = temporaries;
  const own: Uint8Array[] = [];
  temporaries = own;
  try {
    return call();
  } finally {
    temporaries = outer;
    for (const bytes of own) bytes.fill(0);
  }
}

/**
 * Has `bytes` wiped at the end of the enclosing `wipingTemporaries`, in which every method of a
 * published object runs. Outside one, it does nothing.
 */
export function temporary<T extends Uint8Array>(bytes: T): T {
  temporaries?.push(bytes);
  return bytes;
}
