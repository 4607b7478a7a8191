// Every way to one route, on the public maps.

/** @param {import("../harness/bench.js").Bench} bench */
export default (bench) => bench.native('engines');
