import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import { PACKAGE_ROOT } from './package-root';
import { validated } from './validate';

export function packageVersion(): string {
  const file = path.join(PACKAGE_ROOT, 'package.json');
  return validated(Type.Object({ version: Type.String() }), JSON.parse(fs.readFileSync(file, 'utf8')), file)
    .version;
}
