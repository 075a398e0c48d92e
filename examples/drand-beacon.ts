/** Public randomness that nobody could choose or foresee, checked without trusting the server. */
import { sha256 } from '@noble/hashes/sha2.js';
import { fromHex, toHex } from 'tracezero';
import { createTimelock } from 'tracezero/bls12-381';
import { QUICKNET, ROUND_1000 } from './quicknet.js';

const drand = createTimelock(QUICKNET);
console.log('round 1000 was due at', drand.timeOf(1000).toISOString());
console.log('its beacon verifies:', drand.verify(ROUND_1000));
console.log('it passes for round 1001:', drand.verify({ ...ROUND_1000, round: 1001 }));

// A round has one valid signature, so its hash is fixed too.
console.log('randomness:', toHex(sha256(fromHex(ROUND_1000.signature))));
