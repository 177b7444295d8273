import { inEveryLanguage } from './conformance';

const [out, err, typed] = ['out', 'err', 'in'].map((stream) => (text: string) => ({ stream, text }));

inEveryLanguage('Whole', ({ run, text, file }) => {
  const program = async (args: string[], stdin = '', options = {}, main = 'Whole') =>
    (await run({ ...options, requests: [{ op: 'program', main, args, stdin }] })).runs[0].answers[0];

  test('each line is typed when it is asked for, so every reader gets its own', async () => {
    expect(await program(['greet'], 'Zoë\nLeeds\nunread\n')).toMatchObject({
      value: 0,
      dialogue: [out('Name? '), typed('Zoë\n'), out('Town? '), typed('Leeds\n'), out('Zoë of Leeds\n')],
      files: [],
    });
  });

  test('input ends after its last line, which needs no newline', async () => {
    expect(await program(['sum'], '3\r\n4')).toMatchObject({
      dialogue: [typed('3\r\n'), typed('4'), typed(''), out('7\n')],
    });
  });

  test('arguments arrive whole, and standard error is kept apart', async () => {
    expect(await program(['echo', 'a b', '', '-v'])).toMatchObject({
      dialogue: [out('a b||-v\n'), err('done\n')],
    });
  });

  test('only the files that it wrote come back', async () => {
    const files = [{ name: 'in.txt', text: 'é\n' }];
    expect(await program(['copy'], '', { files })).toMatchObject({
      value: 0,
      files: [{ path: 'out.txt', text: 'É\nend\n' }],
    });
  });

  test.each([0, 3])('an exit with %i is its end, and no fault', async (code) => {
    expect(await program(['exit', `${code}`])).toMatchObject({
      kind: 'value',
      value: code,
      dialogue: [out('bye\n')],
    });
  });

  test('an exception or a limit is a fault with the dialogue so far', async () => {
    const line = text.split('\n').findIndex((each) => each.includes('on purpose')) + 1;
    expect(await program(['fail'], 'a\n')).toMatchObject({
      verdict: 'exception',
      thrown: { message: 'on purpose' },
      location: { file, line },
      dialogue: [typed('a\n'), out('a\n')],
    });
    expect(await program(['spin'])).toMatchObject({ verdict: 'step-limit', dialogue: [out('started\n')] });
  });

  test('what it left for later runs before it ends, without a real wait', async () => {
    expect(await program(['wait'])).toMatchObject({ value: 0, dialogue: [out('early\nlate\n')] });
  });

  test('a program that is not there is named as such', async () => {
    expect(await program([], '', {}, 'Absent')).toMatchObject({ verdict: 'missing-member' });
  });
});
