// Timing, in the browser or in Node.

/** The seconds that some work takes. @param {() => unknown} work */
export function timed(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/**
 * Times contenders in turn, round after round, so that a noisy moment falls on all alike.
 *
 * A contender does a batch of work and returns how many units that was. The result is each one's
 * seconds per unit in each round, after two rounds in which the compilers warm up.
 * @param {number} rounds
 * @param {(() => number)[]} contenders
 */
export async function sideBySide(rounds, contenders) {
  const seconds = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = -2; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      let units = 0;
      const elapsed = timed(() => {
        units = contender();
      });
      if (round >= 0) seconds[index].push(elapsed / units);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return seconds;
}
