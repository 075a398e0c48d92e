/**
 * What an application may use. Every scheme here is constant-time in its secrets, unless its
 * `security` says otherwise.
 * @module tracezero
 */

export { aes128Gcm, aes256Gcm } from './hpke/aead.js';
export { createBox } from './hpke/box.js';
export * from './key-exchange/index.js';
export { formatKey } from './key-formats/format.js';
export { parseBytes, parseKey } from './key-formats/parse.js';
export * from './protocols/index.js';
export { fromHex, toHex } from './runtime/bytes.js';
export { useModule } from './runtime/core.js';
export { TraceZeroError } from './runtime/errors.js';
export type * from './types.js';
