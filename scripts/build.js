import { Failure } from '../src/cli/failure.js';
import { run } from './programs.js';

/** Builds the project in `cwd` into its `dist`. */
export function build(cwd = '.') {
  // Under any other NODE_ENV, Vite would bundle Svelte's development checks.
  const env = { ...process.env, NODE_ENV: 'production' };
  if (run([process.execPath, 'node_modules/vite/bin/vite.js', 'build'], { cwd, env })) return;
  throw new Failure('The build failed. The cause is above.');
}
