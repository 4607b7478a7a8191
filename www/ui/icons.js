/**
 * Line icons, on a square of 24.
 * @typedef {keyof typeof PATHS} IconName
 */

export const PATHS = {
  logo: 'M5 19v-7h14V5',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  step: 'M7 6v12l8-6zM18 6v12',
  back: 'M17 6v12l-8-6zM6 6v12',
  reset: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14',
  pick: 'M6 4l13 7.5-6 1.5-2.5 6z',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  brush: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  eraser: 'M9 19l-5-5L14 4l7 7-8 8zM8.5 9.5l7 7M13 19h7',
  line: 'M5 19L19 5',
  rectangle: 'M4 6h16v12H4z',
  fill: 'M4 12l7-7 7 7-7 7zM4 12h14M11 5L9 3M20 16v3',
  entrance: 'M4 4h16v16H4zM10 9v6l5-3z',
  exit: 'M6 21V4h12l-3 4 3 4H6',
  wall: 'M1 8h22M1 16h22M12 1v7M6 8v8M18 8v8M12 16v7',
  road: 'M4 8h9M11 16h9',
  grass: 'M12 17V8M9.5 17L7 11M14.5 17l2.5-6',
  mud: 'M6 7h1v1H6zM16 9h1v1h-1zM9 16h1v1H9zM18 18h.1',
  water: 'M3 9q3-3 6 0t6 0 6 0M3 16q3-3 6 0t6 0 6 0',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  new: 'M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6',
  maps: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  present: 'M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3',
  dice: 'M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
  examples: 'M4 4h7v7H4zM15 4h5v7h-5zM4 15h7v5H4zM15 15h5v5h-5z',
  open: 'M3 19V5h6l2 3h9v3M3 19l3-8h16l-3 8z',
  download: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  share: 'M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  help: 'M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1',
  close: 'M6 6l12 12M18 6L6 18',
};

/** @param {IconName} name */
export function icon(name) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'glyph');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', PATHS[name]);
  return svg;
}
