/**
 * For a production build, whose bundler copies the file along. That is the smaller download.
 * @returns {Promise<BufferSource>}
 */
export async function read() {
  const url = new URL('../wasm/evopath_bg.wasm', import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}
