/** drand's network "quicknet". The page pins its info, and fetches nothing. */
import { QUICKNET, ROUND_1000 } from '../../../../../examples/quicknet.js';

export { QUICKNET };

/** As the network published it. */
export const REAL_BEACON = {
  ...ROUND_1000,
  randomness: 'fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd',
};

/** For links that the reader may follow. */
export const beaconAddress = (round: number | 'latest'): string =>
  `https://api.drand.sh/${QUICKNET.hash}/public/${round}`;
