import { TraceZeroError } from './errors.js';

/** A module with one function, whose only local is a `v128`. */
const SIMD_PROBE = 'AGFzbQEAAAABBAFgAAADAgEACgYBBAEBews=';

const BASE64_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** For the build's own text, unchecked. SES has no `atob`, and `@scure/base` adds 1.4 KB to an app. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let i = 0; i < 64; i++) values[BASE64_DIGITS.charCodeAt(i)] = i;
  const digits = text.length - Number(text.endsWith('=')) - Number(text.endsWith('=='));
  const bytes = new Uint8Array((3 * digits) >> 2);
  for (let i = 0, at = 0; i < digits; i += 4) {
    let group = 0;
    for (let j = 0; j < 4; j++) group = (group << 6) | values[text.charCodeAt(i + j)];
    for (let shift = 16; shift >= 0 && at < bytes.length; shift -= 8) bytes[at++] = group >> shift;
  }
  return bytes;
}

export function unsupported(message: string, cause?: unknown): TraceZeroError {
  return new TraceZeroError('UNSUPPORTED_RUNTIME', message, cause === undefined ? {} : { cause });
}

export function assertWebAssembly(): void {
  if (typeof WebAssembly !== 'object') {
    throw unsupported(
      'WebAssembly is missing: enable it (lockdown and JIT-less modes turn it off), or use another runtime',
    );
  }
}

/** Compiles a set's inlined module, or says why this host cannot. */
export function compile(name: string, base64: string): WebAssembly.Module {
  assertWebAssembly();
  try {
    return new WebAssembly.Module(fromBase64(base64));
  } catch (cause) {
    if (!WebAssembly.validate(fromBase64(SIMD_PROBE))) {
      throw unsupported(
        'WebAssembly SIMD is missing: use Chrome 115, Firefox 115, Safari 16.4, Node 20.19 or later',
        cause,
      );
    }
    throw unsupported(
      "this host forbids compiling WebAssembly from bytes: add 'wasm-unsafe-eval' to the " +
        `script-src of its content security policy, or give tracezero/wasm/${name}.wasm to useModule`,
      cause,
    );
  }
}
