import { spawn } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { javaSupport } from '../../../grader/languages/java';
import { prepareHarness } from '../../../grader/languages/java/harness';
import { findJdk } from '../../../grader/languages/java/jdk';
import { fairmark, ROOT, run } from '../../support/cli';
import { readTree, tempFolder, under, writeTree } from '../../support/folders';
import { COUNTER, grade } from '../../support/grading';
import { describeWith, describeWithJdk, findOnPath } from '../../support/tools';
import { callStatic, compile, request, results, runtime } from '../../languages/java/runtime';

const method = (body: string) => ({
  'Main.java': `class Main {\n  static void run() throws Throwable {\n    ${body}\n  }\n}`,
});
const JAVA_COUNTER = under('sample', readTree(path.join(COUNTER, 'reference', 'java')));

const RUNTIME = JSON.stringify(path.join(ROOT, 'dist/languages/java'));

async function foundJdk() {
  const search = await findJdk();
  if (search.kind !== 'found') throw new Error(search.message);
  return search.jdk;
}

describeWithJdk()('code that is refused', () => {
  test.each([
    ['Runtime.getRuntime().exec("none");', 'starts or controls other programs'],
    [
      'java.util.function.Function<String, ?> make = ProcessBuilder::new;',
      'starts or controls other programs',
    ],
    ['new java.net.Socket();', 'opens network connections'],
    ['java.nio.channels.DatagramChannel.open();', 'opens network connections'],
    ['System.loadLibrary("none");', 'loads native code'],
    ['Main.class.getMethod("run").invoke(null);', 'reflection'],
    ['new ClassLoader() {};', 'reflection'],
    ['new javax.naming.InitialContext();', 'can run other code'],
    ['fairmark.guest.World.current = null;', 'reaches into the grader'],
    ['new java.io.FileOutputStream(java.io.FileDescriptor.out);', 'reaches into the grader'],
  ])('%s', async (body, danger) => {
    const reason = expect.stringMatching(new RegExp(`${danger}.* in Main.java, line 3`));
    expect(await runtime.compile(request(method(body)))).toEqual({ kind: 'refused', reason });
  });

  test('but not an import, an exception, or a file that nothing needs', async () => {
    const program = await compile({
      'Main.java': `import java.net.Socket; import java.lang.reflect.Array;
        class Main { static void run() throws Exception { Array.newInstance(int.class, 1); throw new javax.naming.SizeLimitExceededException(); } }`,
      'Chat.java': 'class Chat { Object socket = new java.net.Socket(); }',
    });
    expect(await results(program, [callStatic('Main', 'run')])).toEqual(['exception']);
  });

  test('nesting too deep for the compiler is refused, and the next submission is not', async () => {
    const nested = method(`int x = ${'('.repeat(200_000)}1${')'.repeat(200_000)};`);
    expect(await runtime.compile(request(nested))).toMatchObject({ kind: 'refused' });
    expect(await runtime.compile(request(method('')))).toMatchObject({ kind: 'ready' });
  });
});

describeWithJdk()('a machine that lacks something', () => {
  test('without a JDK, Java is left for review with what to install', async () => {
    const graded = await grade(JAVA_COUNTER, ['-a', COUNTER], {
      env: { PATH: tempFolder(), JAVA_HOME: undefined },
    });
    expect(graded.of('sample')).toMatchObject({
      status: 'needs-review',
      reason: expect.stringContaining('Install a JDK'),
    });
  });

  test('without bubblewrap, grade and check run Java only when told to', async () => {
    const env = { PATH: tempFolder(), JAVA_HOME: (await foundJdk()).home };
    const refused = await grade(JAVA_COUNTER, ['-a', COUNTER], { env });
    expect(refused.of('sample')).toMatchObject({
      status: 'needs-review',
      reason: expect.stringContaining('--unconfined'),
    });
    expect((await grade(JAVA_COUNTER, ['-a', COUNTER, '--unconfined'], { env })).scores).toEqual({
      sample: 10,
    });
    expect(
      (
        await fairmark(['check', path.join(COUNTER, 'reference', 'java'), '-a', COUNTER, '--unconfined'], {
          env,
        })
      ).code,
    ).toBe(0);
  });
});

const onLinux =
  process.platform === 'linux'
    ? describeWith('bubblewrap and a JDK', findOnPath('javac') && findOnPath('bwrap'))
    : describe.skip;

onLinux('confined Java', () => {
  // Provided code is trusted and so never refused, which lets these tests reach the sandbox itself.
  const PROBE = `import java.io.*; import java.net.*; import java.nio.file.*;
    class Probe {
      static String read(String uri) throws Exception { return Files.readString(Path.of(new URI(uri))); }
      static void write(String file) throws Exception { new FileWriter(file).close(); }
      static void connect(int port) throws Exception { new Socket("127.0.0.1", port).close(); }
      static String variable(String name) { return System.getenv(name); } }`;

  test('has no files, network or environment of the grader', async () => {
    expect(await javaSupport()).toEqual({ kind: 'confined' });
    const folder = tempFolder({ 'secret.txt': 'secret' });
    const program = await compile({ 'provided/Probe.java': PROBE });
    let connections = 0;
    const server = net.createServer((socket) => socket.end(String(connections++)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const probe = (name: string, arg: string | number) => callStatic('Probe', name, arg);
    const answers = await results(program, [
      probe('read', `file://${folder}/secret.txt`),
      probe('write', `${folder}/made.txt`),
      probe('connect', (server.address() as net.AddressInfo).port),
      probe('variable', 'PATH'),
      probe('write', 'own.txt'),
    ]).finally(() => server.close());
    expect(answers).toEqual(['exception', 'exception', 'exception', null, { tag: 'undefined' }]);
    expect([connections, fs.readdirSync(folder)]).toEqual([0, ['secret.txt']]);
  });
});

(process.getuid?.() === 0 ? onLinux : describe.skip)('a grader that runs as root', () => {
  test('can run student code as another user, who cannot write where root can', async () => {
    const [cache, folder] = [tempFolder(), tempFolder()];
    fs.mkdirSync(path.join(cache, 'fairmark'), { mode: 0o755 });
    fs.chmodSync(cache, 0o755);
    const source =
      'class Main { static void write(String file) throws Exception { new java.io.FileWriter(file).close(); } }';
    const script = `(async () => {
      const runtime = require(${RUNTIME}).createJavaRuntime({ allowUnconfined: true, runAs: { uid: 65534, gid: 65534 } });
      const { program } = await runtime.compile(${JSON.stringify(request({ 'Main.java': source }))});
      const answers = await (await program.start({ seed: '' })).run(${JSON.stringify(['own.txt', `${folder}/made.txt`].map((file) => callStatic('Main', 'write', file)))});
      console.log(answers.map(({ kind }) => kind).join());
      await runtime.close();
    })()`;
    // The harness that the other tests compiled, without the archives, which are tied to their folder.
    const { folder: built, jar } = await prepareHarness(await foundJdk());
    const copy = path.join(cache, 'fairmark', path.basename(built), path.basename(jar));
    writeTree(path.dirname(copy), { [path.basename(jar)]: fs.readFileSync(jar), rehearsed: '' });
    const env = { XDG_CACHE_HOME: cache, PATH: '', JAVA_HOME: (await foundJdk()).home };
    expect(await run(process.execPath, ['-e', script], { env })).toMatchObject({ stdout: 'value,fault\n' });
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

onLinux('no process is left behind', () => {
  const descendants = (pid: number): number[] =>
    fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readOr(`/proc/${pid}/task/${task}/children`).split(' ').filter(Boolean).map(Number))
      .flatMap((child) => [child, ...descendants(child)]);
  const readOr = (file: string) => {
    try {
      return fs.readFileSync(file, 'utf8');
    } catch {
      return '';
    }
  };
  const isRunning = (pid: number) => /^State:\s+[^ZX\s]/m.test(readOr(`/proc/${pid}/status`));

  // The worker leaves a request running that takes no steps, says so, and is terminated on a line of input.
  const stuck = request(method('new java.util.concurrent.Semaphore(0).acquire();'));
  const WORKER = `(async () => {
    const { program } = await require(${RUNTIME})
      .createJavaRuntime({ allowUnconfined: true }).compile(${JSON.stringify(stuck)});
    const session = await program.start({ seed: '' });
    await session.run([{ op: 'construct', className: 'Main', args: [] }]);
    session.run([${JSON.stringify(callStatic('Main', 'run'))}]);
    console.log('running');
  })()`;
  const PARENT = `const worker = new (require('node:worker_threads').Worker)(${JSON.stringify(WORKER)}, { eval: true });
    process.stdin.on('data', () => worker.terminate());`;

  test.each([
    ['killed', 'confined'],
    ['killed', 'unconfined'],
    ['terminated', 'unconfined'],
  ])('when the grader is %s, %s', async (how, mode) => {
    const scratch = tempFolder();
    const env = {
      ...process.env,
      TMPDIR: scratch,
      ...(mode === 'unconfined' && { PATH: '', JAVA_HOME: (await foundJdk()).home }),
    };
    const parent = spawn(process.execPath, ['-e', PARENT], { env });
    try {
      await new Promise((resolve, reject) => parent.on('exit', reject).stdout.once('data', resolve));
      const started = descendants(Number(parent.pid));
      expect(started.length).toBeGreaterThanOrEqual(2);
      if (how === 'killed') parent.kill('SIGKILL');
      else parent.stdin.write('\n');
      for (let waited = 0; waited < 300 && started.some(isRunning); waited++) await sleep(100);
      expect([started.filter(isRunning), fs.readdirSync(scratch)]).toEqual([[], []]);
    } finally {
      parent.kill('SIGKILL');
    }
  });
});
