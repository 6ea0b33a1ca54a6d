// Part of `prepare`. To install from a git URL, npm clones into a temporary folder and runs
// `npm install` there. During a global install that inner npm is global too, so it links the clone
// into the place where the package is about to be unpacked, and the package is then deleted along
// with the clone. Putting a real folder back in place of that link mends the install.
// The link also displaces any dependency that was already unpacked there, which is why package.json
// bundles them.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// npm sets this only for the inner install, so a link that `npm link` made on purpose is left alone.
if (process.env._PACOTE_NO_PREPARE_) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'fivestop');
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
