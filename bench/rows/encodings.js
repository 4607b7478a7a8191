// Each encoding on the micromouse mazes, with selection and without.

/** @param {import("../harness/bench.js").Bench} bench */
export default (bench) => bench.native('encodings');
