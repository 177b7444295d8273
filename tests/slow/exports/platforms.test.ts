import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sumPoints } from '../../../grader/model/points';
import { fairmark, run } from '../../support/cli';
import { readTree, tempFolder, under, writeTree, type Tree } from '../../support/folders';
import { counter, COUNTER, grade } from '../../support/grading';
import { readableIn, readRepository } from '../../support/student/given-out';
import { describeWith, findOnPath } from '../../support/tools';

const KEEPS_LAST = counter(['+=', '=']);
const JAVA = readTree(path.join(COUNTER, 'reference', 'java'));
const OFFLINE_FIRST = { npm_config_prefer_offline: 'true' };
const readJson = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));

async function unpack(platform: string, folder: string, ...args: string[]): Promise<void> {
  const zip = path.join(tempFolder(), 'export.zip');
  expect(await fairmark(['export', platform, '-a', COUNTER, '--out', zip, ...args])).toMatchObject({
    code: 0,
  });
  expect(await run('unzip', ['-q', zip, '-d', folder])).toMatchObject({ code: 0 });
}

const NOBODY = 65534;
const FAILS = '#!/bin/sh\nexit 1\n';

/** A folder laid out as nodejs.org's downloads are, whose release is a link to this Node.js. */
async function nodeMirror(): Promise<string> {
  const mirror = tempFolder();
  const script = `mkdir -p node/bin latest-v22.x && ln -s "$0" node/bin/node && cd latest-v22.x
    tar -C .. -czf "node-linux-$1.tar.gz" node && sha256sum *.gz > SHASUMS256.txt`;
  const made = await run('sh', ['-c', script, process.execPath, process.arch], { cwd: mirror });
  expect(made).toMatchObject({ code: 0 });
  return `file://${mirror}`;
}

/** The user ids of the JVMs that are running student code for the autograder at `root`. */
function usersRunningJava(root: string): string[] {
  return fs.readdirSync('/proc').flatMap((id) => {
    try {
      const command = fs.readFileSync(`/proc/${id}/cmdline`, 'utf8');
      return command.includes(root) && command.includes('RunServer')
        ? [String(fs.statSync(`/proc/${id}`).uid)]
        : [];
    } catch {
      return [];
    }
  });
}

// Gradescope's scripts are for Linux, and start as root.
const canBeGradescope =
  process.platform === 'linux' &&
  process.getuid?.() === 0 &&
  ['javac', 'curl', 'unzip'].every((tool) => findOnPath(tool));

describeWith('root on Linux, a JDK, curl and unzip', canBeGradescope || undefined)('Gradescope', () => {
  const root = tempFolder();
  // As in Gradescope's container, bubblewrap cannot start, and the image's own Node.js is of no use.
  const tools = tempFolder({ bwrap: FAILS, node: FAILS, 'apt-get': '#!/bin/sh\nexit 0\n' });
  const env = { ...OFFLINE_FIRST, AUTOGRADER_ROOT: root, PATH: `${tools}:${process.env.PATH}` };
  const policy = { timezone: 'America/New_York', due: '2026-04-15 23:59', late: { percentPerDay: 10 } };

  async function submit(files: Tree, user = {}) {
    for (const folder of ['submission', 'results'])
      fs.rmSync(path.join(root, folder), { recursive: true, force: true });
    const assignment = { due_date: '2026-04-15T23:59:00.000000-04:00' };
    const metadata = {
      created_at: '2026-04-16T06:00:00.123456-07:00',
      assignment,
      users: [{ email: 'sample@example.org', sid: null, ...user }],
    };
    writeTree(root, { ...under('submission', files), 'submission_metadata.json': JSON.stringify(metadata) });
    expect(await run(path.join(root, 'source', 'run_autograder'), [], { cwd: root, env })).toMatchObject({
      code: 0,
    });
    return readJson(path.join(root, 'results', 'results.json'));
  }

  beforeAll(async () => {
    for (const file of [root, ...['bwrap', 'node', 'apt-get'].map((name) => path.join(tools, name))])
      fs.chmodSync(file, 0o755);
    const policyFile = path.join(tempFolder({ 'policy.json': JSON.stringify(policy) }), 'policy.json');
    await unpack('gradescope', path.join(root, 'source'), '--seed', 'course', '--policy', policyFile);
    const setUp = await run('bash', [path.join(root, 'source', 'setup.sh')], {
      env: { ...env, NODEJS_ORG_MIRROR: await nodeMirror() },
    });
    expect(setUp).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('The java reference scores 10 of 10'),
    });
  });

  test('gives the score that grade gives, under the policy, and shows nothing hidden', async () => {
    const results = await submit(KEEPS_LAST);
    const { scores } = await grade(under('s', KEEPS_LAST), ['-a', COUNTER, '--seed', 'course']);
    expect(sumPoints(results.tests.map((each: { score?: number }) => each.score ?? 0))).toBe(scores.s);
    expect(results.score).toBe(3.6);
    expect(results.output).toContain('Likely cause');
    expect(results.tests[0]).toMatchObject({
      number: '1',
      status: 'failed',
      max_score: 8,
      visibility: 'after_published',
    });
    expect(JSON.stringify(results)).not.toMatch(/-58|"course"/);
  });

  test('runs Java as a user who can neither read the suite nor write the results, and honours an extension', async () => {
    const users = new Set<string>();
    const watcher = setInterval(() => usersRunningJava(root).forEach((uid) => users.add(uid)), 10);
    const extension = { assignment: { due_date: '2026-04-17T23:59:00.000000-04:00' } };
    const results = await submit(JAVA, extension).finally(() => clearInterval(watcher));
    expect(results.score).toBe(10);
    expect([...users]).toEqual([String(NOBODY)]);

    const may = (flag: string, file: string) =>
      spawnSync('test', [flag, path.join(root, file)], { uid: NOBODY, gid: NOBODY }).status === 0;
    expect(may('-r', 'cache')).toBe(true);
    expect(may('-r', 'source/fairmark/assignment/suites/cases.json')).toBe(false);
    expect(
      ['results', 'results/results.json', 'cache/fairmark', '.'].filter((file) => may('-w', file)),
    ).toEqual([]);
  });

  test('gives work without source no score', async () => {
    const results = await submit({ 'answers.pdf': '%PDF' });
    expect(results).not.toHaveProperty('score');
    expect(results.output).toContain('answers.pdf');
  });
});

describeWith('python3 and unzip', findOnPath('python3') && findOnPath('unzip'))('Classroom 50', () => {
  test('a public bundle gives the score that check gives', async () => {
    const bundle = tempFolder();
    await unpack('classroom50', bundle);
    expect(
      readableIn(readRepository(bundle))
        .filter(([, text]) => /total ?\+= ?amount|(?<![\w-])-58\b/.test(text))
        .map(([name]) => name),
    ).toEqual([]);

    const checkout = tempFolder({ ...KEEPS_LAST, 'result.json': '{"score": 10}' });
    const author = ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.org'];
    await run('git', ['init'], { cwd: checkout });
    await run('git', [...author, 'commit', '--allow-empty', '-m', 'Work'], {
      cwd: checkout,
      env: { GIT_COMMITTER_DATE: '2026-04-15T20:00:00-04:00' },
    });
    const env = {
      ...OFFLINE_FIRST,
      CLASSROOM: 'cs1',
      ASSIGNMENT: 'counter',
      OWNER: 'sample',
      ASSIGNMENT_TYPE: 'individual',
      SUBMISSION_TAG: 'submit/1',
      COMMIT_URL: 'c',
      RELEASE_URL: 'r',
      REVIEW_URL: 'v',
    };
    expect(await run('python3', [path.join(bundle, 'autograder.py')], { cwd: checkout, env })).toMatchObject({
      code: 0,
    });

    const checked = await fairmark(['check', checkout, '-a', COUNTER, '--format', 'json']);
    expect(readJson(path.join(checkout, 'result.json'))).toEqual({
      schema: 'classroom50/result/v1',
      classroom: 'cs1',
      assignment: 'counter',
      owner: 'sample',
      assignment_type: 'individual',
      submission: 'submit/1',
      commit: 'c',
      release: 'r',
      review: 'v',
      datetime: '2026-04-16T00:00:00Z',
      graded_at: expect.stringMatching(/^[\d-]+T[\d:]+Z$/),
      score: JSON.parse(checked.stdout).submissions[0].score,
      'max-score': 10,
      tests: [
        { 'test-name': 'The total is the sum of what was added', passed: false, score: 4, 'max-score': 8 },
        { 'test-name': 'Names and types follow the handout', passed: true, score: 2, 'max-score': 2 },
      ],
    });
  });
});
