import { createKeyExchange, type KeyExchange, kummer1271, tzv_p672x3, x25519 } from 'tracezero';

/** The first is the default. */
export const SCHEMES: readonly KeyExchange[] = [kummer1271, x25519, createKeyExchange(tzv_p672x3)];

export function findScheme(name: string | null | undefined): KeyExchange | undefined {
  return SCHEMES.find((scheme) => scheme.name === name);
}
