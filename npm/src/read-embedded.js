/**
 * For any bundler or dev server. They move scripts about, and may leave other files behind, so here
 * the WebAssembly comes as a script.
 * @returns {Promise<BufferSource>}
 */
export async function read() {
  const binary = atob((await import('../wasm/embedded.js')).default);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
