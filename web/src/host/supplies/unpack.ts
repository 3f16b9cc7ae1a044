/** A browser unpacks each piece without a pause, so a large one would keep a tap waiting. */
const PIECE_BYTES = 1 << 16;

/** Its checksum also catches a download that was cut short, or a Wi-Fi login page. */
export function unpack(packed: Blob): Promise<Blob> {
  let start = 0;
  const pieces = new ReadableStream<BufferSource>({
    async pull(output) {
      if (start >= packed.size) output.close();
      else output.enqueue(await packed.slice(start, (start += PIECE_BYTES)).arrayBuffer());
    },
  });
  return new Response(pieces.pipeThrough(new DecompressionStream('gzip'))).blob();
}
