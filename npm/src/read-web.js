/** @type {(url: URL) => Promise<BufferSource>} */
export async function read(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`evopath: ${url} answered ${response.status}`);
  return response.arrayBuffer();
}
