import { coreOf } from '../../bindings/runtime/core.js';

/** Runs on this thread the export that a worker uses for four `[secretKey, publicKey]` at once. */
export function fourSecrets(scheme, pairs) {
  const length = scheme.lengths.sharedSecret;
  const output = coreOf('scheme', scheme).run('shared_secret_x4', 4 * length + 4, ...pairs.flat());
  return pairs.map((_, lane) => ({
    status: output[4 * length + lane],
    secret: output.slice(lane * length, (lane + 1) * length),
  }));
}
