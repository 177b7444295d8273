import fs from 'node:fs';
import path from 'node:path';
import { property } from './json-values';
import { PACKAGE_ROOT } from './package-root';

export function packageVersion(): string {
  const manifest: unknown = JSON.parse(fs.readFileSync(path.join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  return String(property(manifest, 'version'));
}
