import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { writeClassReports, writeInPieces } from '../../../grader/publish/class-reports';
import { distribution, scoreSummary } from '../../../grader/publish/class-statistics';
import { classSummary } from '../../../grader/publish/terminal/class-summary';
import { readTree, tempFolder } from '../../support/folders';
import { check, failure, graded, results, ungraded } from '../../support/publish/sample-results';

const late = { kind: 'late' as const, description: '1 day late', points: -1 };
const CLASS = results(
  [
    graded([check('stack'), check('chains', [failure()])], {
      name: 'Sample, Zoë',
      score: 9,
      adjustments: [late],
    }),
    graded([check('stack', [failure()]), check('chains', [failure()])], {
      id: 's002',
      attention: [{ kind: 'zero-rule', message: 'Uses a library stack.', holdsUpload: true }],
    }),
    ungraded('s003', 'needs-review', 'The zip is cut off.'),
    { ...ungraded('s004', 'missing', 'Nothing was handed in.'), excused: true },
  ],
  { changes: [{ id: 's001', before: 19, after: 9, checks: [{ id: 'chains', before: 10, after: 0 }] }] },
);

function written(run = CLASS) {
  const outFolder = tempFolder();
  writeClassReports({ outFolder, results: run });
  return readTree(outFolder);
}

test('results.json reads back as the results, for a class and for nobody', () => {
  expect(JSON.parse(written()['results.json'])).toEqual(CLASS);
  expect(JSON.parse(written(results([]))['results.json'])).toEqual(results([]));
});

test('grades.csv has a zero only for a real zero, and marks its accents as UTF-8', () => {
  const csv = written()['grades.csv'];
  expect(csv).toMatch(/^\ufeffid,name,.*\r\n/);
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { id: 's001', name: 'Sample, Zoë', score: '9', earned: '10', adjustment: '-1', 'check:stack': '10' },
    { id: 's002', score: '0', attention: 'Uses a library stack.' },
    { id: 's003', status: 'needs-review', score: '', 'check:stack': '', attention: 'The zip is cut off.' },
    { id: 's004', status: 'missing', score: '', excused: 'yes', attention: '' },
  ]);
});

test('a check or an assignment worth nothing, or a class with no grade, gives no NaN', () => {
  const free = graded([check('free', [], { score: 0, maxScore: 0 })], { maxScore: 0 });
  for (const run of [results([free], { maxScore: 0 }), results([CLASS.submissions[2]])]) {
    const summary = classSummary(run, { colour: false, outFolder: 'out', instructions: [] });
    expect([summary, ...Object.values(written(run))].join()).not.toMatch(/NaN|Infinity|>undefined/);
  }
});

test('the summary says who needs attention, whose score moved, and what to open', () => {
  const summary = classSummary(CLASS, {
    colour: false,
    outFolder: 'out',
    instructions: ['Upload sakai.zip.'],
  });
  expect(summary).toContain('2 graded, 1 needs review, 1 missing');
  expect(summary).toContain('Sample, Zoë (s001): 19 → 9 (chains 10 → 0)');
  expect(summary).toMatch(/s003: The zip is cut off[^]*s002: Uses a library stack\. \[not in the upload/);
  expect(summary).toContain('grade again with --confirm');
  expect(summary).not.toContain('s004');
  expect(summary).toContain(`Upload sakai.zip.\n\nOpen ${path.join('out', 'index.html')}`);
});

test('a reason that many share is given once, and a change without a check names its adjustment', () => {
  const missing = Array.from({ length: 30 }, (_, at) =>
    ungraded(`m${at}`, 'missing', 'Nothing was handed in.'),
  );
  const changes = [{ id: 's001', before: 10, after: 9, checks: [] }];
  const run = results([CLASS.submissions[0], ...missing], { changes });
  const summary = classSummary(run, { colour: false, outFolder: 'out', instructions: [] });
  expect(summary).toMatch(/Missing \(30\)\n +m0, m1, .*m9 and 20 more: Nothing was handed in\.\n\n/);
  expect(summary).toContain('10 → 9 (1 day late)');
  expect(written(run)['index.html'].match(/Nothing was handed in/g)).toHaveLength(1);
});

test('a write that fails part-way leaves the earlier file whole and nothing else', () => {
  const folder = tempFolder({ 'results.json': 'earlier' });
  function* pieces() {
    yield 'half';
    throw new Error('no space left on device');
  }
  expect(() => writeInPieces(path.join(folder, 'results.json'), pieces())).toThrow(
    /results\.json.*no space left/,
  );
  expect(fs.readdirSync(folder)).toEqual(['results.json']);
  expect(readTree(folder)['results.json']).toBe('earlier');
});

test('every score, bonuses too, lies in one bar, and the median splits the class', () => {
  const scored = (scores: number[]) => scores.map((score) => graded([], { score }));
  expect(distribution(scored([0, 5.99, 6, 54, 60, 66]), 60)).toEqual([2, 1, 0, 0, 0, 0, 0, 0, 0, 3]);
  fc.assert(
    fc.property(fc.array(fc.nat(66), { minLength: 1 }), (scores) => {
      expect(distribution(scored(scores), 60).reduce((a, b) => a + b)).toBe(scores.length);
      const { median } = scoreSummary(scored(scores))!;
      expect(scores.filter((score) => score < median).length).toBeLessThanOrEqual(scores.length / 2);
      expect(scores.filter((score) => score > median).length).toBeLessThanOrEqual(scores.length / 2);
    }),
    { seed: 1 },
  );
});
