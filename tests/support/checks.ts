/** Runs named checks one after another, for the suites that drive other programs. */
export function createChecks() {
  let passed = 0;
  let failed = 0;
  return {
    /** `body` may give a few words on what it found. */
    async check(name: string, body: () => unknown) {
      const started = performance.now();
      try {
        const found = await body();
        passed++;
        const seconds = ((performance.now() - started) / 1000).toFixed(1);
        console.log(`ok      ${name} (${found ? `${found}; ` : ''}${seconds} s)`);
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
