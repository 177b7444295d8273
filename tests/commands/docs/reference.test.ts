import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { listFiles } from '../../../grader/support/files';
import { fairmark, ROOT } from '../../support/cli';
import { PAGES, textOf } from '../../support/docs';

const anchorsOf = (text: string) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = file === '' ? page : path.join(path.dirname(page), file);
      return (
        !fs.existsSync(path.join(ROOT, target)) ||
        (anchor !== undefined && !anchorsOf(textOf(target)).includes(anchor))
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README links every page', () => {
  expect(PAGES.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

test('each piece of JSON in the guide for authors is part of an example', () => {
  const examples = path.join(ROOT, 'examples');
  const partsOf = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];
  const parts = listFiles(examples)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => partsOf(JSON.parse(textOf(`examples/${name}`))));
  const shown = [...textOf('docs/authoring.md').matchAll(/^```json\n([^]*?)^```/gm)].flatMap(([, text]) =>
    JSON.parse(`[${text}]`),
  );
  expect(shown).not.toEqual([]);
  expect(shown.filter((piece) => !parts.some((part) => isDeepStrictEqual(part, piece)))).toEqual([]);
});

test('the command reference has every command and option of --help', async () => {
  const sections = textOf('docs/commands.md').split(/^## /m);
  const commands = [...(await fairmark(['--help'])).stdout.matchAll(/^ {2}fairmark (\w+)/gm)].map(
    ([, name]) => name,
  );
  expect(sections.slice(1).map((section) => section.split('\n')[0])).toEqual(commands);

  for (const [index, command] of commands.entries()) {
    const options = [
      ...(await fairmark([command, '--help'])).stdout.matchAll(/^ {2}(?:-\w,| {3}) (--[\w-]+)/gm),
    ].map(([, name]) => name);
    const undocumented = options.filter((option) => !(sections[0] + sections[index + 1]).includes(option));
    expect([command, undocumented]).toEqual([command, ['--version']]);
  }
});
