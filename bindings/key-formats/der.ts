/** SubjectPublicKeyInfo and PKCS #8 as RFC 8410 has them, and the names of other things in DER. */
import { type Bytes, concat, fromHex, toHex } from '../runtime/bytes.js';
import { KEY_BYTES, type KeyToWrite, type LabelledKey, type Wanted } from './labelled-key.js';

const INTEGER = 0x02;
const BIT_STRING = 0x03;
const OCTET_STRING = 0x04;
const OBJECT_IDENTIFIER = 0x06;
const SEQUENCE = 0x30;
const CERTIFICATE_VERSION = 0xa0;
/** RFC 5958's public key beside a private one. Some writers wrap a whole bit string in the tag. */
const PUBLIC_HALF = 0x81;
const WRAPPED_PUBLIC_HALF = 0xa1;

const IDENTIFIERS = { X25519: '2b656e', Ed25519: '2b6570' };
/** By the start of the last identifier of the algorithm, which for an EC key is its curve's. */
const OTHERS = {
  '2b656f': 'an X448 key',
  '2b6571': 'an Ed448 key',
  '2a864886f70d0101': 'an RSA key',
  '2a8648ce380401': 'a DSA key',
  '2a8648ce3d030107': 'an EC key on P-256',
  '2b81040022': 'an EC key on P-384',
  '2b81040023': 'an EC key on P-521',
  '2b8104000a': 'an EC key on secp256k1',
  '2a8648ce3d0201': 'an EC key',
  '2a864886f70d0105': 'an encrypted private key',
  '2a864886f70d0107': 'a PKCS #12 file: take its key out with openssl pkcs12',
  '2a864886f70d010c': 'an encrypted private key',
};

interface Element {
  readonly tag: number;
  readonly content: Uint8Array;
}

/** The elements that fill `bytes` exactly, or none. */
function elementsOf(bytes: Uint8Array): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; ) {
    const [tag, first] = [bytes[at], bytes[at + 1]];
    const start = at + 2 + (first > 0x7f ? first & 0x7f : 0);
    const long = bytes.subarray(at + 2, start).reduce((length, byte) => 256 * length + byte, 0);
    at = start + (first > 0x7f ? long : first);
    if (!(at <= bytes.length)) return [];
    elements.push({ tag, content: bytes.subarray(start, at) });
  }
  return elements;
}

/** The content of the one element in `bytes`, or nothing if it has another tag. */
function unwrap(tag: number, bytes: Uint8Array): Uint8Array {
  const elements = elementsOf(bytes);
  const found = elements.length === 1 && elements[0].tag === tag;
  return found ? elements[0].content : new Uint8Array(0);
}

/** A bit string's first byte counts its unused bits. A key has none. */
const bitsOf = (content: Uint8Array): Uint8Array =>
  content.subarray(1, content[0] === 0 ? undefined : 1);

function readAlgorithm(wanted: Wanted, parts: readonly Element[]): LabelledKey['algorithm'] {
  const identifiers = parts
    .filter(({ tag }) => tag === OBJECT_IDENTIFIER)
    .map(({ content }) => toHex(content));
  if (parts.length === 1 && identifiers[0] === IDENTIFIERS.X25519) return 'X25519';
  if (parts.length === 1 && identifiers[0] === IDENTIFIERS.Ed25519) return 'Ed25519';
  const other = Object.entries(OTHERS).find(([start]) =>
    identifiers.some((id) => id.startsWith(start)),
  );
  throw wanted.refuse(other?.[1] ?? 'a key of another algorithm');
}

/** Gives nothing for bytes that are no key or certificate in DER. */
export function readDer(wanted: Wanted, bytes: Uint8Array): LabelledKey | undefined {
  const fields = elementsOf(unwrap(SEQUENCE, bytes));
  const isPrivate = fields[0]?.tag === INTEGER;
  const [algorithmField, keyField, ...rest] = fields.slice(Number(isPrivate));
  if (isPrivate && algorithmField?.tag === INTEGER) throw wanted.refuse('an RSA or DSA key');
  if (isPrivate && algorithmField?.tag === OCTET_STRING) throw wanted.refuse('an EC private key');
  const parts = algorithmField?.tag === SEQUENCE ? elementsOf(algorithmField.content) : [];
  if (parts[0]?.tag === CERTIFICATE_VERSION) throw wanted.refuse('a certificate');
  if (parts[0]?.tag === INTEGER) throw wanted.refuse('a certificate, or a request for one');
  if (parts[0]?.tag !== OBJECT_IDENTIFIER) return undefined;
  const algorithm = readAlgorithm(wanted, parts);

  function whole(key: Uint8Array | false): Uint8Array {
    if (key && key.length === KEY_BYTES) return key;
    throw wanted.refuse(`a damaged ${algorithm} key`);
  }
  if (!isPrivate) {
    const isLast = keyField?.tag === BIT_STRING && rest.length === 0;
    return { form: 'DER', algorithm, publicKey: whole(isLast && bitsOf(keyField.content)) };
  }
  const secretKey = whole(keyField?.tag === OCTET_STRING && unwrap(OCTET_STRING, keyField.content));
  const half = rest.find(({ tag }) => tag === PUBLIC_HALF || tag === WRAPPED_PUBLIC_HALF);
  const bits = half?.tag === WRAPPED_PUBLIC_HALF ? unwrap(BIT_STRING, half.content) : half?.content;
  return { form: 'DER', algorithm, secretKey, publicKey: bits && bitsOf(bits) };
}

/** Every length is fixed, so the encoding is a constant and then the key. */
export function writeDer({ algorithm, secretKey, publicKey }: KeyToWrite): Bytes {
  const identifier = `30050603${IDENTIFIERS[algorithm]}`;
  if (secretKey === undefined) return concat(fromHex(`302a${identifier}032100`), publicKey);
  return concat(fromHex(`302e020100${identifier}04220420`), secretKey);
}
