// Packs bytes into text that fits in a link. They are compressed with gzip, whose checksum shows any damage, and then
// written in Base64's URL alphabet.

export async function pack(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Reading the result fails if it is damaged, or longer than `most` bytes. */
export function unpack(packed: string, most = Number.POSITIVE_INFINITY): Response {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      length += chunk.length;
      if (length > most) throw new RangeError("too long");
      output.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
}

/** A few letters that change if the text does. This is the 32-bit FNV-1a hash, in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
