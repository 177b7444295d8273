import path from 'node:path';

/** The folder that holds package.json, fixtures/ and reports/. */
export const PACKAGE_ROOT: string = path.resolve(__dirname, '..', '..');
