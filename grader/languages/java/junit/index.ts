import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../../model/results';
import { locate, type SourceFile } from '../../../model/source';
import type { CompileRequest, Runtime } from '../../runtime';
import type { TestFramework, TestsCompilation, TestsRequest } from '../../tests';
import { tidy } from '../build';
import type { Harness } from '../harness';
import type { Launcher } from '../launcher';
import { JavaProgram } from '../program';
import { saveArchives } from '../rehearse';
import { findLibraries } from './libraries';
import { Linker } from './linker';
import { preparePlatform } from './platform-jar';
import { TestJvm } from './test-jvm';
import { JUnitTests } from './tests';
import type { Gap } from './wire';

const DEFINES_TESTS =
  /^[^/*"]*(@(\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|RunWith)\b|\bextends\s+(\w+\.)*TestCase\b)/m;

export const junit: TestFramework = {
  isTestFile: (name, text) =>
    /\.java$/i.test(name) && text.split('\n').some((line) => DEFINES_TESTS.test(line)),
  findLibraries: (sources, folders) => Promise.resolve(findLibraries(sources, folders)),
  compile,
};

async function compile(runtime: Runtime, request: TestsRequest): Promise<TestsCompilation> {
  return withProgram(runtime, request.against, async (program) => {
    const { launcher } = program;
    const platform = await preparePlatform(launcher, request.libraries);
    await saveArchives(launcher.jdk, launcher.harness, platform.folder, async (rehearsing) => {
      const sample = sampleFor(request);
      const built = await withProgram(runtime, sample.against, (own) =>
        list(own, sample, platform, rehearsing),
      );
      if (built.kind === 'ready') await built.tests.close();
    });
    return list(program, request, platform, launcher);
  });
}

async function withProgram(
  runtime: Runtime,
  request: CompileRequest,
  use: (program: JavaProgram) => Promise<TestsCompilation>,
): Promise<TestsCompilation> {
  const compilation = await runtime.compile(request);
  if (compilation.kind === 'refused') return compilation;
  const { program } = compilation;
  if (!(program instanceof JavaProgram)) throw new Error('JUnit tests need the Java runtime.');
  return use(program).finally(() => program.close());
}

async function list(
  program: JavaProgram,
  request: TestsRequest,
  platform: Harness,
  launcher: Launcher,
): Promise<TestsCompilation> {
  const linker = new Linker(request, platform);
  const reference = await linker.linkReference(program);
  if (reference.kind === 'refused') return reference;
  const tests = new JUnitTests(request, linker, new TestJvm(launcher, platform));
  await tests.list(reference);
  return { kind: 'ready', tests, problems: problemsOf(reference.gaps, request.sources) };
}

/** Our own code alone, since a rehearsal is not confined. */
function sampleFor({ libraries, against }: TestsRequest): TestsRequest {
  const read = (name: string): SourceFile[] => [
    {
      path: name,
      origin: name,
      text: fs.readFileSync(path.join(__dirname, 'rehearsal', name), 'utf8'),
      provided: false,
    },
  ];
  return {
    sources: read('SampleTests.java'),
    files: [],
    libraries,
    against: { sources: read('Sample.java'), roots: ['Sample'], limits: against.limits },
    author: 'instructor',
  };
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
