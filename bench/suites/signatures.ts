import { ed25519, qdsa, type Signatures } from 'tracezero';
import { type Peers, type Row, type Suite, shareOfPeer } from '../suite.js';

const SEED = new Uint8Array(32).fill(7);
const MESSAGE = new Uint8Array(32).fill(1);
const LONG_MESSAGE = new Uint8Array(16_384).fill(1);

/** What the rows time, as one library offers it. */
interface Signer {
  keygen(): unknown;
  sign(message: Uint8Array): Uint8Array;
  verify(signature: Uint8Array): boolean;
}

function ours(scheme: Signatures): Signer {
  const { secretKey, publicKey } = scheme.keygen(SEED);
  return {
    keygen: () => scheme.keygen(SEED),
    sign: (message) => scheme.sign(message, secretKey),
    verify: (signature) => scheme.verify(signature, MESSAGE, publicKey),
  };
}

/** Its secret key holds the public key, so it signs with one multiple where we take two. */
function libsodium({ sodium }: Peers): Signer {
  const { privateKey, publicKey } = sodium.crypto_sign_seed_keypair(SEED);
  return {
    keygen: () => sodium.crypto_sign_seed_keypair(SEED),
    sign: (message) => sodium.crypto_sign_detached(message, privateKey),
    verify: (signature) => sodium.crypto_sign_verify_detached(signature, MESSAGE, publicKey),
  };
}

const OPERATIONS = ['keygen', 'sign', 'verify', 'sign, 16 KB'];
const PEER = 'libsodium.js Ed25519 ';

function rowsOf(prefix: string, { keygen, sign, verify }: Signer): Row[] {
  const signature = sign(MESSAGE);
  const runs = [keygen, () => sign(MESSAGE), () => verify(signature), () => sign(LONG_MESSAGE)];
  return runs.map((run, i) => ({ name: prefix + OPERATIONS[i], run }));
}

export const suite: Suite = {
  name: 'signatures',
  title: 'Signatures of 32 bytes of message',
  rows: (peers) => [
    ...rowsOf('ed25519.', ours(ed25519)),
    ...rowsOf(PEER, libsodium(peers)),
    ...rowsOf('qdsa.', ours(qdsa)),
  ],
  remarks: (time) =>
    OPERATIONS.flatMap((name) => shareOfPeer(time, `ed25519.${name}`, PEER + name)),
};
