// How long a launch waits for the host at each step, when it has a kept copy to go on with.
const PATIENCE_MILLISECONDS = 3000;

/**
 * Gives nothing if the work fails or is late.
 * @template T
 * @param {Promise<T>} work @returns {Promise<T | undefined>}
 */
export function inTime(work) {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    work.then(resolve, () => resolve(undefined));
  });
}
