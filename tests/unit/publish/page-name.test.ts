import fc from 'fast-check';
import { pageLink, pageName } from '../../../grader/publish/page-name';

test.each(['s001', 'Zoë O’Sample', 'Sample, Ada (as1)', 'a.b@example.edu', '李雷', '50% #1'])(
  'the ordinary id %s names its own page',
  (id) => expect(pageName(id)).toBe(id),
);

test('a link reaches the file, whatever an address makes of its characters', () => {
  const { pathname } = new URL(pageLink('staff', '50% #1'), 'file:///out/index.html');
  expect(decodeURIComponent(pathname)).toBe('/out/staff/50% #1.html');
});

test('any ids get different names that every system accepts', () => {
  const scraps = fc.constantFrom(
    ...'/ \\ .. . : * ? _ a CON nul.'.split(' '),
    '\0',
    '\ud800',
    '\ud801',
    '字'.repeat(50),
  );
  const ids = fc.array(scraps, { maxLength: 4 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(ids, { minLength: 20, maxLength: 40 }), (some) => {
      const all = [...new Set([...some, ...some.map(pageName)])];
      const names = all.map(pageName);
      expect(new Set(names).size).toBe(all.length);
      for (const name of names) {
        expect(`${name}.html`).not.toMatch(/^\.|[/\\:*?\0\p{Cs}]|^(con|nul)\./iu);
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(200);
      }
    }),
    { seed: 1 },
  );
});
