/** Text and bytes, without `TextEncoder` and `TextDecoder`: Jest's jsdom and worklets have neither. */

/** Few enough for one call's arguments. */
const CHARACTERS_PER_CALL = 4096;

/** One byte for each character. */
export function latin1ToBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function bytesToLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_PER_CALL) {
    const codes = bytes.subarray(start, start + CHARACTERS_PER_CALL);
    text += Reflect.apply(String.fromCharCode, undefined, codes);
  }
  return text;
}

/** For well-formed text. The URI form spells out the UTF-8 bytes, and `unescape` reads them. */
export function utf8ToBytes(text: string): Uint8Array<ArrayBuffer> {
  return latin1ToBytes(unescape(encodeURIComponent(text)));
}
