/** The parts of the view for a game on a `Crowd`, which takes the place of the cast. */

export { dock, panel } from './controls.js';
export { GameInput as Input } from './input.js';
export { GamePicture as Picture } from './picture.js';
export { describe, panes, statusOf } from './words.js';
