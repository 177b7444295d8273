import { openAssignment } from '../../grader/judge/open-assignment';
import { fairmark } from '../support/cli';
import { readTree, tempFolder, type Tree } from '../support/folders';
import { COUNTER } from '../support/grading';

const SUITE = 'suites/cases.json';
const MANIFEST = 'assignment.json';
const files = readTree(COUNTER);
const withFiles = (changed: Tree) => tempFolder({ ...files, ...changed });
const edited = (file: string, find: string | RegExp, replace: string) =>
  withFiles({ [file]: files[file].replace(find, replace) });

test('the command refuses an invalid fixture with the file, the JSON path and the cause', async () => {
  const folder = edited(SUITE, '"visibility": "hidden"', '"visibility": "hiden"');
  const { code, stderr } = await fairmark(['check', '.', '-a', folder], { cwd: tempFolder() });
  expect(code).toBe(2);
  expect(stderr).toMatch(
    /cases\.json: \$\.checks\[0\]\.cases\[2\]\.visibility cannot be "hiden"\.\nDid you mean "hidden"\?/,
  );
});

test.each<[string, string | RegExp, string, string]>([
  [SUITE, /"checks": \[[^]*\]/, '"checks": []', '$.checks needs at least 1'],
  [SUITE, /"cases": \[[^]*\]\s*}\s*\]/, '"cases": [] }]', '$.checks[0].cases needs at least 1'],
  [SUITE, '"id": "twice"', '"id": "once"', '$.checks[0].cases[1].id repeats "once"'],
  [SUITE, '"id": "adding"', '"id": "addng"', 'names the unknown check "addng"'],
  [SUITE, '"kind": "types"', '"kind": "typs"', 'has the unknown kind "typs"'],
  [SUITE, '"equals": 3', '"equal": 3', 'steps[2].expect has the unknown property "equal"'],
  [SUITE, '"kind": "types"', '"kind": "game", "play": "x", "input": 1', 'names the unknown play "x"'],
  [SUITE, '"method": "add"', '"on": "other", "method": "add"', 'names the unknown object "other"'],
  [SUITE, '"formatVersion": 2', '"formatVersion": 3', 'newer than this fairmark reads'],
  [SUITE, '"formatVersion": 2,', '"formatVersion": 2', 'line 3, column 3: comma expected'],
  [SUITE, '{', '['.repeat(100_000), 'nested deeper than the limit'],
  [SUITE, '{', `${' '.repeat(9 * 2 ** 20)}{`, 'larger than the limit of 8 MB'],
  [MANIFEST, '"points": 8', '"points": 9', '$.points is 10, but the rubric adds up to 11'],
  [MANIFEST, '"requiresAny": ["adding"]', '"requires": ["interface"]', 'is among its own prerequisites'],
  [MANIFEST, SUITE, '../outside.json', '$.suites[0]'],
  [MANIFEST, SUITE, 'suites/absent.json', 'absent.json: there is no such file'],
  ['diagnoses.json', '["adding"]', '["nothing"]', '$.diagnoses[0].checks[0] names the unknown check'],
])('a fault in %s is refused (%#)', (file, find, replace, message) => {
  expect(() => openAssignment(edited(file, find, replace))).toThrow(message);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${files[SUITE].replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${files[SUITE]}`, 'utf16le')],
  ['a comment', `/* Week 3 */ ${files[SUITE]}`],
  [
    'another letter case',
    files[SUITE].replaceAll('"public"', '"Public"').replaceAll('"kind": "calls"', '"Kind": "Calls"'),
  ],
])('a suite saved with %s is the same suite', (_name, content) => {
  expect(openAssignment(withFiles({ [SUITE]: content })).hash).toBe(openAssignment(COUNTER).hash);
});

test('a requirement that is switched off takes its points with it', () => {
  const assignment = openAssignment(
    edited(MANIFEST, '"id": "interface", "text"', '"id": "interface", "enabled": false, "text"'),
  );
  expect([assignment.maxScore, assignment.checks.map(({ id }) => id)]).toEqual([8, ['adding']]);
});
