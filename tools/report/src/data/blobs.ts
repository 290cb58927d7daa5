import type { Blob as BlobId, Index } from "../format";

function textOf(id: string): string {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(`the page has no ${id}`);
  return text;
}

export function readIndex(): Index {
  return JSON.parse(textOf("index")) as Index;
}

export async function unpack<T>(id: BlobId<T>): Promise<T> {
  try {
    const binary = atob(textOf(`blob-${id}`));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return (await new Response(json).json()) as T;
  } catch (cause) {
    // The browser's own message is "Failed to fetch", which points at the network.
    throw new Error(`blob-${id} is missing or damaged`, { cause });
  }
}
