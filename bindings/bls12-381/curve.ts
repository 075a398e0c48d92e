export { bls12_381 } from '../generated/bls12-381/bls12_381.js';
