import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';
import { jarsOnMachine, PARTS } from '../../grader/languages/java/junit/jars';
import { findLibraries } from '../../grader/languages/java/junit/libraries';

const JUPITER = 'import org.junit.jupiter.api.Test;';
const PLATFORM = ['launcher', 'engine', 'commons'].map((name) => `junit-platform-${name}`);

let root: string;
beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-jars-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function write(file: string, content: Uint8Array | string = '') {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  fs.writeFileSync(path.join(root, file), content);
}

function inMaven(version: string, ...artifacts: string[]) {
  for (const artifact of artifacts) {
    const { group } = Object.entries(PARTS).find(([name]) => name === artifact)![1];
    write(`.m2/repository/${group.replaceAll('.', '/')}/${artifact}/${version}/${artifact}-${version}.jar`);
  }
}

function jar(...classes: string[]) {
  return zipSync(Object.fromEntries(classes.map((name) => [`${name}.class`, new Uint8Array()])));
}

function find(text: string) {
  const sources = [{ path: 'tests/T.java', origin: 'T.java', text, provided: false }];
  const search = findLibraries(sources, [path.join(root, 'project')], () =>
    jarsOnMachine(root, path.join(root, 'system')),
  );
  return search.kind === 'found' ? search.paths.map((file) => path.basename(file)) : search.message;
}

test('takes the newest release that is whole, and nothing that the tests do not use', () => {
  inMaven('1.3.0', 'opentest4j');
  inMaven('3.25.0', 'assertj-core');
  for (const minor of ['9.3', '10.2']) inMaven(`1.${minor}`, ...PLATFORM);
  inMaven('1.11.0', 'junit-platform-engine', 'junit-platform-commons');
  for (const minor of ['9.3', '10.2', '11.0'])
    inMaven(`5.${minor}`, 'junit-jupiter-api', 'junit-jupiter-engine');
  expect(find(`${JUPITER} // import org.assertj.core.api.Assertions;`)).toEqual([
    ...PLATFORM.map((name) => `${name}-1.10.2.jar`),
    'junit-jupiter-api-5.10.2.jar',
    'junit-jupiter-engine-5.10.2.jar',
    'opentest4j-1.3.0.jar',
  ]);
});

test("does not mix patches, but takes one folder's numbering as it is", () => {
  inMaven('1.2.0', 'opentest4j');
  inMaven('1.9.3', ...PLATFORM);
  for (const name of ['api', 'engine']) write(`system/junit-jupiter-${name}-5.9.2.jar`);
  expect(find(JUPITER)).toContain('are not all of one release');
  for (const name of PLATFORM) write(`system/${name}-1.9.1.jar`);
  expect(find(JUPITER)).toContain('junit-platform-commons-1.9.1.jar');
});

test("knows a project's jars by what they hold", () => {
  const markers = Object.entries(PARTS).filter(([name]) => /^junit|opentest|hamcrest-core/.test(name));
  write('project/lib/all.jar', jar(...markers.map(([, { marker }]) => marker)));
  write('project/lib/scores.jar', jar('edu/course/Graded'));
  write('project/lib/unused.jar', jar('edu/other/Thing'));
  write('project/lib/pointer.jar', 'version https://git-lfs.github.com/spec/v1');
  expect(find('import org.junit.Test; import edu.course.Graded;')).toEqual(['all.jar', 'scores.jar']);
  expect(find(`${JUPITER} import org.assertj.core.api.Assertions;`)).toMatch(
    /need assertj-core, which is not.*apt install/,
  );
});
