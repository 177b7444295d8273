import { junit } from '../../../grader/languages/java/junit';
import type { TestRun, Tests, TestsRequest, TestVerdict } from '../../../grader/languages/tests';
import { compile, request, runtime } from './runtime';

type Files = Record<string, string>;

export const JUPITER =
  `import static org.junit.jupiter.api.Assertions.*; import static org.assertj.core.api.Assertions.assertThat;
  import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; import java.util.*;`.replace(
    /\n/,
    '',
  );

/** With these, every suite needs the same jars, which are then put together only once. */
const EVERYTHING = `${JUPITER} import org.junit.Test; import org.hamcrest.Matchers; @CsvSource SoftAssertions`;

function sourcesOf(files: Files) {
  return Object.entries(files).map(([name, text]) => ({
    path: `tests/${name}`,
    origin: name,
    text,
    provided: false,
  }));
}

export async function compileTests(files: Files, reference: Files, options: Partial<TestsRequest> = {}) {
  const search = await junit.findLibraries(sourcesOf({ 'All.java': EVERYTHING }), []);
  if (search.kind === 'missing') throw new Error(search.message);
  const against = request(reference);
  return junit.compile(runtime, {
    sources: sourcesOf(files),
    files: [],
    libraries: search.paths,
    against,
    author: 'instructor',
    ...options,
  });
}

export async function testsOf(...args: Parameters<typeof compileTests>): Promise<Tests> {
  const compilation = await compileTests(...args);
  if (compilation.kind === 'refused') throw new Error(compilation.reason);
  expect(compilation.problems).toEqual([]);
  return compilation.tests;
}

/** By each test's id, without its class and its parameters' types. */
export async function verdicts(
  tests: Tests,
  files: Files,
  options: Partial<TestRun> = {},
): Promise<Record<string, TestVerdict>> {
  const program = await compile(files);
  const run = { seed: 'seed', tests: tests.listed.filter(({ skipped }) => !skipped), ...options };
  const found = await tests.run(program, run);
  await program.close();
  return Object.fromEntries(
    found.map((verdict, index) => [run.tests[index].id.replace(/^\w+\/|\(.*?\)/g, ''), verdict]),
  );
}

/** Those that did not pass, each as its kind and message. */
export async function failures(...args: Parameters<typeof verdicts>): Promise<Record<string, string>> {
  return Object.fromEntries(
    Object.entries(await verdicts(...args)).flatMap(([name, verdict]) =>
      verdict.kind === 'passed'
        ? []
        : [[name, `${verdict.kind === 'fault' ? verdict.verdict : 'failed'}: ${verdict.message}`]],
    ),
  );
}
