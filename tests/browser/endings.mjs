// Tidying up after a test, last thing first: a page must close before the server that it is on.
const chains = new WeakMap();

/** `test` may be anything with an `after` that runs a function at its end. */
export function atEnd(test, ending) {
  if (!chains.has(test)) {
    test.after(() => chains.get(test)());
  }
  const earlier = chains.get(test);
  chains.set(test, async () => {
    try {
      await ending();
    } finally {
      await earlier?.();
    }
  });
}
