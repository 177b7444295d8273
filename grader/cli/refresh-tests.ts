import fs from 'node:fs';
import path from 'node:path';

/** Brings the list of an assignment's tests up to date. Only one with test files loads the code for that. */
export async function refreshTests(assignment: string): Promise<void> {
  if (fs.existsSync(path.join(assignment.replace(/assignment\.json$/, ''), 'tests')))
    await (await import('./relist-tests.js')).relistTests(assignment);
}
