/** Runs named checks one after another, for the suites that drive other programs. */
export function createChecks() {
  let passed = 0;
  let failed = 0;
  return {
    async check(name: string, body: () => unknown) {
      const started = performance.now();
      try {
        await body();
        passed++;
        console.log(`ok      ${name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
      } catch (error) {
        failed++;
        console.log(`FAILED  ${name}\n${error.stack ?? error}\n`);
      }
    },
    finish() {
      console.log(`\n${passed} passed, ${failed} failed`);
      process.exitCode = failed || !passed ? 1 : 0;
    },
  };
}
