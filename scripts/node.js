import { Failure } from '../src/cli/failure.js';

/** Refuses the versions of Node that Vite refuses. */
export function needNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Failure(
    `Building needs Node 22.12 or later, or Node 20 from 20.19 on, and this is ${version}.`,
  );
}
