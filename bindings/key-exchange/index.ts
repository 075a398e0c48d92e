export { ed25519 } from '../generated/main/ed25519.js';
export { kummer1271 } from '../generated/main/kummer1271.js';
export { qdsa } from '../generated/main/qdsa.js';
export { x25519 } from '../generated/main/x25519.js';
