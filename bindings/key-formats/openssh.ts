/** Ed25519 keys of OpenSSH: public ones as in RFC 8709, private ones as in its PROTOCOL.key. */
import { base64 } from '@scure/base';
import { type Bytes, concat, equalBytes, framed } from '../runtime/bytes.js';
import { mismatch } from '../runtime/errors.js';
import { temporary } from '../runtime/secrets.js';
import { bytesToLatin1, latin1ToBytes } from '../runtime/text.js';
import { KEY_BYTES, type LabelledKey, type Wanted } from './labelled-key.js';
import { readBase64 } from './pasted.js';

const TYPE = 'ssh-ed25519';
const MAGIC = 'openssh-key-v1\0';
const BLOCK_BYTES = 8;
/** A key's type, then its base64, which starts with the high bytes of a short length. */
const PUBLIC_LINE = /(?<![\w-])((?:ssh|ecdsa|sk)-[\w@.-]{1,60}) +(AAAA[\w+/=]*)/g;

/** Reads RFC 4251's integers and strings, in order. */
class Reader {
  readonly #wanted: Wanted;
  #rest: Uint8Array;

  constructor(wanted: Wanted, bytes: Uint8Array) {
    this.#wanted = wanted;
    this.#rest = bytes;
  }

  get isAtEnd(): boolean {
    return this.#rest.length === 0;
  }

  assert(condition: boolean): void {
    if (!condition) throw this.#wanted.refuse('a damaged OpenSSH key');
  }

  uint32(): number {
    return this.#take(4).reduce((value, byte) => 256 * value + byte, 0);
  }

  bytes(): Uint8Array {
    return this.#take(this.uint32());
  }

  text(): string {
    return bytesToLatin1(this.bytes());
  }

  /** The type, then the key. */
  publicKey(): Uint8Array {
    const type = this.text();
    this.assert(/^[\w@.-]{1,64}$/.test(type));
    if (type !== TYPE) throw this.#wanted.refuse(nameOf(type));
    const key = this.bytes();
    this.assert(key.length === KEY_BYTES);
    return key;
  }

  #take(length: number): Uint8Array {
    this.assert(length <= this.#rest.length);
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }
}

function nameOf(type: string): string {
  if (type.includes('-cert-')) return `an OpenSSH certificate (${type})`;
  if (type.startsWith('sk-')) return `an OpenSSH key for a hardware token (${type})`;
  const algorithm = /rsa|ecdsa/.exec(type)?.[0].toUpperCase();
  return `an OpenSSH ${algorithm ? `${algorithm} ` : ''}key (${type})`;
}

function readBlob(wanted: Wanted, blob: Uint8Array): LabelledKey & { publicKey: Uint8Array } {
  const reader = new Reader(wanted, blob);
  const publicKey = reader.publicKey();
  reader.assert(reader.isAtEnd);
  return { form: 'OpenSSH', algorithm: 'Ed25519', publicKey };
}

/** Gives nothing unless the bytes start as what a public key's line has in base64. */
export function readOpenSshBlob(wanted: Wanted, blob: Uint8Array): LabelledKey | undefined {
  const start = bytesToLatin1(blob.subarray(0, 10));
  const isBlob = start.startsWith('\0\0\0') && /^(ssh|ecdsa|sk)-/.test(start.slice(4));
  return isBlob ? readBlob(wanted, blob) : undefined;
}

/** Gives nothing unless the text has a key's line, as in a .pub file or authorized_keys. */
export function readOpenSshPublic(wanted: Wanted, text: string): LabelledKey | undefined {
  const lines = [...text.matchAll(PUBLIC_LINE)];
  if (lines.length === 0) return undefined;
  if (lines.length > 1) throw mismatch(wanted.argument, 'one OpenSSH key', String(lines.length));
  if (/^ *@revoked /.test(text)) throw wanted.refuse('an OpenSSH key that is marked @revoked');
  const [, type, blob] = lines[0];
  if (type !== TYPE) throw wanted.refuse(nameOf(type));
  return readBlob(wanted, readBase64(`${wanted.argument}'s OpenSSH key`, blob));
}

/** Gives nothing unless the bytes start as the body of a private key's file. */
export function readOpenSshPrivate(wanted: Wanted, bytes: Uint8Array): LabelledKey | undefined {
  if (bytesToLatin1(bytes.subarray(0, MAGIC.length)) !== MAGIC) return undefined;
  const file = new Reader(wanted, bytes.subarray(MAGIC.length));
  const [cipher, _kdf, _kdfOptions] = [file.text(), file.bytes(), file.bytes()];
  file.assert(file.uint32() === 1);
  const key = readBlob(wanted, file.bytes());
  if (cipher !== 'none') throw wanted.refuse('an encrypted OpenSSH private key');
  const hidden = new Reader(wanted, file.bytes());
  const [check, checkAgain] = [hidden.uint32(), hidden.uint32()];
  file.assert(check === checkAgain && file.isAtEnd);
  const [publicKey, pair] = [hidden.publicKey(), hidden.bytes()];
  const copies = [publicKey, pair.subarray(KEY_BYTES)];
  if (!copies.every((copy) => equalBytes(copy, key.publicKey))) {
    throw wanted.refuse('an OpenSSH private key whose public half is wrong');
  }
  return { ...key, secretKey: pair.subarray(0, KEY_BYTES) };
}

const blobOf = (publicKey: Uint8Array): Bytes => framed(latin1ToBytes(TYPE), publicKey);

export function writeOpenSshPublic(publicKey: Uint8Array): string {
  return `${TYPE} ${base64.encode(blobOf(publicKey))}`;
}

/** Without a passphrase or a comment. */
export function writeOpenSshPrivate(secretKey: Uint8Array, publicKey: Uint8Array): Bytes {
  const [none, empty] = [latin1ToBytes('none'), new Uint8Array(0)];
  // Any two equal words will do: they only show whether a passphrase was right.
  const checks = new Uint8Array(8);
  const pair = temporary(framed(temporary(concat(secretKey, publicKey)), empty));
  const unpadded = temporary(concat(checks, blobOf(publicKey), pair));
  const padding = new Uint8Array(-unpadded.length & (BLOCK_BYTES - 1)).map((_, i) => i + 1);
  const keys = temporary(framed(blobOf(publicKey), temporary(concat(unpadded, padding))));
  return concat(latin1ToBytes(MAGIC), framed(none, none, empty), Uint8Array.of(0, 0, 0, 1), keys);
}
