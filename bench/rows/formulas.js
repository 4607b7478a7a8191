// A generation under each kind of fitness formula, against one of the paper's.

/** @param {import("../harness/bench.js").Bench} bench */
export default (bench) => bench.native('formulas');
