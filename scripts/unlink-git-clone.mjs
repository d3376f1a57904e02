// During `npm install --global git+…`, npm links the global package to its temporary clone, unpacks the built package
// through that link, and then deletes the clone. Putting a real folder in the link's place keeps the package.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
const clone = realpathSync('.');
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);

if (basename(clone).startsWith('git-clone') && existsSync(installed) && realpathSync(installed) === clone) {
  unlinkSync(installed);
  mkdirSync(installed);
}
