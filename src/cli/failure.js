/** Something that the person at the terminal can put right. It is shown without a stack trace. */
export class Failure extends Error {}

/** A command line that makes no sense. */
export class Misuse extends Failure {}

/**
 * Runs a program's main function, and turns a `Failure` into its message and an exit status.
 * @param {() => unknown} main
 */
export async function reportFailure(main) {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`fivestop: ${error.message}`);
    process.exitCode = error instanceof Misuse ? 2 : 1;
  }
}
