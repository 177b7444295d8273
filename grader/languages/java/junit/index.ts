import type { Problem } from '../../../model/results';
import { locate, type SourceFile } from '../../../model/source';
import type { Runtime } from '../../runtime';
import type { TestFramework, TestsCompilation, TestsRequest } from '../../tests';
import { tidy } from '../build';
import { JavaProgram } from '../program';
import { findLibraries } from './libraries';
import { Linker } from './linker';
import { preparePlatform } from './platform-jar';
import { TestJvm } from './test-jvm';
import { JUnitTests } from './tests';
import type { Gap } from './wire';

const DEFINES_TESTS =
  /^[^/*"]*(@(\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|RunWith)\b|\bextends\s+(\w+\.)*TestCase\b)/m;

export const junit: TestFramework = {
  isTestFile: (path, text) =>
    /\.java$/i.test(path) && text.split('\n').some((line) => DEFINES_TESTS.test(line)),
  findLibraries: (sources, folders) => Promise.resolve(findLibraries(sources, folders)),
  compile,
};

async function compile(runtime: Runtime, request: TestsRequest): Promise<TestsCompilation> {
  const compilation = await runtime.compile(request.against);
  if (compilation.kind === 'refused') return compilation;
  const { program } = compilation;
  try {
    if (!(program instanceof JavaProgram)) throw new Error('JUnit tests need the Java runtime.');
    const platform = await preparePlatform(program.launcher, request.libraries);
    const linker = new Linker(request, platform);
    const reference = await linker.linkReference(program);
    if (reference.kind === 'refused') return reference;
    const tests = new JUnitTests(request, linker, new TestJvm(program.launcher, platform));
    await tests.list(reference);
    return { kind: 'ready', tests, problems: problemsOf(reference.gaps, request.sources) };
  } finally {
    await program.close();
  }
}

/** An import that nothing needs is no problem, and what follows from a cut is not another. */
function problemsOf(gaps: Gap[], sources: SourceFile[]): Problem[] {
  return gaps.flatMap(({ at, message, error, isImport }) => {
    const source = sources[at.file];
    const matters = !isImport || gaps.some((other) => other.at.file === at.file && !other.isImport);
    if (source === undefined || !matters) return [];
    return [{ kind: 'compile', message: tidy(error ?? message), location: locate(source, at.line) }];
  });
}
