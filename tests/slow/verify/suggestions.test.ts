import fs from 'node:fs';
import path from 'node:path';
import { any, asks, labWith } from '../../support/answers/lab';
import { fairmark } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { describeWithJdk } from '../../support/tools';

async function mutate(folder: string): Promise<string> {
  const { stdout, stderr } = await fairmark(['verify', folder, '--mutate', '-j', '1']);
  return stdout || stderr;
}

/** Does as the output says: each printed line goes, as it is, into the cases of the check that is named above it. */
function paste(stdout: string, suite: string) {
  const offers = [...stdout.matchAll(/add this case to the check "(.+)":\n(.+)/g)];
  const text = offers.reduce(
    (json, [, check, line]) =>
      json.replace(new RegExp(`"id": ?"${check}",\\s*"cases": ?\\[`), (start) => start + line),
    fs.readFileSync(suite, 'utf8'),
  );
  fs.writeFileSync(suite, text);
  return offers.map(([, , line]) => JSON.parse(line.slice(0, -1)));
}

test('cases are found for a member that no case calls and for rare draws, and pasting them catches all', async () => {
  const folder = labWith(
    {
      odds: asks('isLucky', [any({ integer: [0, 9] })], 'reference', { count: 1 }),
      played: { kind: 'generated', play: 'small', count: 1 },
      tally: {
        kind: 'calls',
        steps: [
          { do: 'new', class: 'Lab' },
          { do: 'call', method: 'add', args: [3] },
          { do: 'call', method: 'getTotal', expect: { equals: 3 } },
        ],
      },
    },
    {
      'reference/typescript/src/Lab.ts': `export class Lab {
        private total = 0;
        static isLucky(n: number): boolean { return n === 7; } static isSmall(n: number): boolean { return n < 5; }
        add(n: number): void { if (n > 40) throw new RangeError('too much'); this.total += n; }
        halve(): void { this.total /= 2; }
        getTotal(): number { return this.total; }
      }`,
      'plays/index.ts': `import { definePlay, PASSED, Type, wrong } from 'fairmark/author';
        export const plays = { small: definePlay({
          input: Type.Integer(),
          generator: {
            options: Type.Object({}),
            generate: (_, count, random) => Array.from({ length: count }, () => random.integer(0, 9)),
          },
          async judge(n, context) {
            const session = await context.open();
            const [answer] = await session.run([{ op: 'call-static', className: 'Lab', method: 'isSmall', args: [n] }]);
            return answer.value === n < 5 ? PASSED : wrong({ steps: [], expected: 'one', observed: 'the other' });
          },
        }) };`,
      'equivalent-mutants.json': JSON.stringify({
        formatVersion: 1,
        survivors: [{ kind: 'allowed', reason: 'Any limit.', mutants: ['Lab.add: 40 => 39 in n > 40'] }],
      }),
    },
    { plays: 'plays/index.ts', languages: { typescript: { files: ['src/Lab.ts'] } } },
  );
  const before = await mutate(folder);
  expect(before).toContain('survived (src/Lab.ts:5) Lab.halve: drop this.total /= 2;');
  expect(before).toContain('The reference throws on it');
  expect(before).not.toContain('40 => 39');

  expect(paste(before, path.join(folder, 'cases.json'))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ steps: [expect.objectContaining({ method: 'isLucky' })] }),
      expect.objectContaining({ kind: 'game', play: 'small' }),
    ]),
  );
  const after = await mutate(folder);
  expect(after).toContain('✓ Solutions earn full marks');
  expect(after).toContain(' 0 survived');
});

describeWithJdk()('a Java assignment that was made from .in files', () => {
  test('gets short, well-formed inputs that catch every survivor', async () => {
    const cwd = tempFolder({
      'solution/Marks.java': `public class Marks {
        public static void main(String[] args) {
          java.util.Scanner in = new java.util.Scanner(System.in);
          for (int left = in.nextInt(); left > 0; left--) System.out.println(in.nextInt() >= 60 ? "pass" : "fail");
        }
      }`,
      'inputs/three.in': '3\n95\n12\n70\n',
    });
    await fairmark(['new', 'lab', '--solution', 'solution', '--tests', 'inputs'], { cwd });
    const lab = path.join(cwd, 'lab');

    const pasted = paste(await mutate(lab), path.join(lab, 'suites', 'tests.json'));
    expect(pasted.map(({ stdin }) => stdin.join(' ')).sort()).toEqual(['1 59', '1 60']);
    const after = await mutate(lab);
    expect(after).toContain(' 0 survived');
    expect(after).not.toContain('✗');
  });
});
