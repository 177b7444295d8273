// Fits jest's packages to the sandbox, where they run beside code that is not trusted.
import fs from 'node:fs';
import path from 'node:path';

const IN_JEST = /node_modules[\\/](expect|jest-[\w-]+|@jest[\\/][\w-]+)[\\/]/;
const REPLACED = [
  [/^(chalk|jest-util|jest-message-util|node:util|path)$/, 'stand-ins.ts'],
  [/^jest-diff$/, 'short-diff.ts'],
];

/** Each stops a returned value from deciding an assertion by a method of its own. */
const CHANGES = {
  expect: [
    ['other.some(', '[...other].some('],
    ['other.every(', '[...other].every('],
    ['other.includes(', 'String(other).includes('],
    ['thrown.message.includes(', 'String(thrown.message).includes('],
  ],
  'expect-utils': [["isA('Function', obj.asymmetricMatch)", '__matchers.isGenuine(obj)']],
};

export function jestInSandbox(folder) {
  return {
    name: 'jest in the sandbox',
    setup(bundler) {
      for (const [filter, name] of REPLACED) {
        bundler.onResolve({ filter }, ({ importer }) =>
          IN_JEST.test(importer) ? { path: path.join(folder, name) } : undefined,
        );
      }
      bundler.onLoad({ filter: /[\\/]expect(-utils)?[\\/]build[\\/]index\.js$/ }, ({ path: file }) => {
        let code = fs.readFileSync(file, 'utf8');
        for (const [before, after] of CHANGES[file.split(/[\\/]/).at(-3)]) {
          if (code.split(before).length !== 2)
            throw new Error(`${file} no longer has ${before} once. Revise CHANGES.`);
          code = code.replace(before, after);
        }
        return {
          contents: `const { realm: globalThis, matchers: __matchers } = require('jest-util');\n${code}`,
        };
      });
    },
  };
}
