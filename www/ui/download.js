/** Handing files to the user. */

import { h } from './dom.js';

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {HTMLCanvasElement} canvas
 */
export function downloadPicture(name, canvas) {
  canvas.toBlob((picture) => picture && download(name, picture));
}
