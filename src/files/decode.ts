import { refuse } from "./refusals.ts";

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1251. */
export function decode(bytes: Uint8Array): string {
  const text = decodeUtf16(bytes) ?? decodeBytes(bytes);
  if (text.includes("\0")) throw refuse({ code: "not-text" });
  return text;
}

function decodeUtf16(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  return undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}
