// Evolved sets of routes beside the penalty method.

/** @param {import("../harness/bench.js").Bench} bench */
export default (bench) => bench.native('routes');
