/** Finds out which form a key has. A key in bare hex or base64 comes back as its bytes. */
import { mismatch } from '../runtime/errors.js';
import { assertAtMost, MAX_TEXT_LENGTH } from '../runtime/limits.js';
import { temporary } from '../runtime/secrets.js';
import { bytesToLatin1 } from '../runtime/text.js';
import { readAge } from './age.js';
import { readDer } from './der.js';
import { readJwkText } from './jwk.js';
import type { LabelledKey, Wanted } from './labelled-key.js';
import { readOpenSshBlob, readOpenSshPrivate, readOpenSshPublic } from './openssh.js';
import { blankOut, readHexOrBase64 } from './pasted.js';
import { readPem } from './pem.js';

/** Texts that hold a key, but that are not read. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:Private|Public|Preshared)Key *= *[\w+/]|\[(?:Interface|Peer)\]/i,
    "a line of a WireGuard configuration: give only what follows its first '='",
  ],
  [/---- BEGIN SSH2 /, 'an SSH2 key file: convert it with ssh-keygen -i'],
  [/\bSHA256:[\w+/]{43}/, "an OpenSSH key's fingerprint: give the key's .pub file"],
  [/^ *#.*(?:age1|AGE-SECRET-KEY-1|ssh-ed25519 )/, 'a key in a comment, after #'],
  [/PuTTY-User-Key-File/, 'a PuTTY key file: export it as an OpenSSH key'],
  [/^ *age-encryption\.org\/v1 /, 'a file encrypted with age'],
];

function readBinary(wanted: Wanted, bytes: Uint8Array): LabelledKey | undefined {
  return (
    readDer(wanted, bytes) ?? readOpenSshBlob(wanted, bytes) ?? readOpenSshPrivate(wanted, bytes)
  );
}

/** The forms whose files have a key on each line, and comments. */
function readLines(wanted: Wanted, text: string): LabelledKey | undefined {
  const lines = text.split(/[\r\n]+|\\[rn]/).map(blankOut);
  const isComment = (line: string): boolean => line.trimStart().startsWith('#');
  const content = lines.filter((line) => !isComment(line)).join(' ');
  const comments = lines.filter(isComment).join(' ');
  return readOpenSshPublic(wanted, content) ?? readAge(wanted, content, comments);
}

/** Hex or base64 of another length may spell a binary form, or a PEM file packed into one line. */
function readSpelled(wanted: Wanted, plain: string): LabelledKey | undefined {
  let bytes: Uint8Array;
  try {
    bytes = temporary(readHexOrBase64(wanted.argument, plain));
  } catch {
    return undefined;
  }
  return readBinary(wanted, bytes) ?? readPem(wanted, blankOut(bytesToLatin1(bytes)));
}

export function recogniseText(
  wanted: Wanted,
  text: string,
  length: number,
): LabelledKey | Uint8Array {
  const plain = blankOut(text);
  const labelled = readJwkText(wanted, plain) ?? readPem(wanted, plain) ?? readLines(wanted, text);
  if (labelled !== undefined) return labelled;
  try {
    return temporary(readHexOrBase64(wanted.argument, plain, length));
  } catch (error) {
    const refused = REFUSED.find(([pattern]) => pattern.test(plain));
    if (refused !== undefined) throw wanted.refuse(refused[1]);
    const spelled = readSpelled(wanted, plain);
    if (spelled === undefined) throw error;
    return spelled;
  }
}

/**
 * A file's text, without `TextDecoder`. Every form starts in ASCII, so UTF-16 shows by its byte order
 * mark or by a zero byte. What is not UTF-8 is taken as Latin-1, as only a comment can hold it.
 */
function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = second === 0 || (first === 0xff && second === 0xfe);
  const isBig = first === 0 || (first === 0xfe && second === 0xff);
  if ((isLittle || isBig) && bytes.length % 2 === 0) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const unit = (_: unknown, i: number) => String.fromCharCode(view.getUint16(2 * i, isLittle));
    return Array.from({ length: bytes.length / 2 }, unit).join('');
  }
  const latin1 = bytesToLatin1(bytes);
  try {
    return decodeURIComponent(escape(latin1));
  } catch {
    return latin1;
  }
}

export function recogniseBytes(
  wanted: Wanted,
  bytes: Uint8Array,
  length: number,
): LabelledKey | Uint8Array {
  if (bytes.length === length) return bytes;
  assertAtMost(wanted.argument, bytes.length, MAX_TEXT_LENGTH, 'bytes');
  const binary = readBinary(wanted, bytes);
  if (binary !== undefined) return binary;
  const text = textOf(bytes);
  // Bytes at random are not mostly ASCII. Nor have they a long run of it, as a key beside a comment has.
  const isText = 5 * text.replace(/[ -~\s]/g, '').length <= text.length || /[!-~]{20}/.test(text);
  if (isText) return recogniseText(wanted, text, length);
  const expected = `${length} bytes, or a key in DER or as text`;
  throw mismatch(wanted.argument, expected, `${bytes.length} other bytes`);
}
