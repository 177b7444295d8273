import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CONFINED_SCRATCH, type Confinement } from './confinement';
import { archiveOf, type Harness, type Role } from './harness';
import type { Jdk } from './jdk';
import { Jvm } from './jvm';
import type { User } from './run-tool';

/** The harness, the window and the replies live in the student's heap too. */
const HARNESS_MEGABYTES = 32;
const PLATFORM_MEGABYTES = 32;

const COMMON_OPTIONS = [
  ...['-XX:+IgnoreUnrecognizedVMOptions', '-XX:+UnlockDiagnosticVMOptions', '-XX:ArchiveRelocationMode=0'],
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:TieredStopAtLevel=1',
  '-Djava.awt.headless=true',
];
const COMPILER_OPTIONS = ['-Xms64m', '-Xmx512m', '-Xss16m', '-Duser.language=en'];
const RUNNER_OPTIONS = [
  // Reflection that generates code for each method never repays it within a session.
  ...['-Dsun.reflect.inflationThreshold=2147483647', '-Djdk.reflect.useNativeAccessorOnly=true'],
  // A JVM lives for under a second, so compiling less and touching less memory both pay.
  ...[
    '-XX:Tier3InvocationThreshold=400',
    '-XX:Tier3BackEdgeThreshold=10000',
    '-XX:C1MaxInlineSize=15',
    '-Xmn8m',
  ],
  ...['-Xss2m', '-XX:MaxMetaspaceSize=256m', '-XX:+DisableAttachMechanism'],
  ...['-Dfile.encoding=UTF-8', '-Dline.separator=\n', '-Duser.timezone=UTC'],
  ...['-Duser.language=en', '-Duser.country=US', '-Duser.name=student'],
];

const TEST_OPTIONS = [
  // A parallel stream then runs on the thread that asks, whose steps are counted in order.
  '-Djava.util.concurrent.ForkJoinPool.common.parallelism=0',
  // AssertJ's soft assertions otherwise refuse a JDK that is newer than they are.
  '-Dnet.bytebuddy.experimental=true',
];

/** Runs only our own code, and saves archives into `folder`. */
interface Rehearsal {
  kind: 'rehearsal';
  folder: string;
}

/** Starts the compiler and the JVMs that run student code. */
export class Launcher {
  private spare?: { megabytes: number; jvm: Jvm };

  constructor(
    readonly jdk: Jdk,
    readonly harness: Harness,
    private readonly setting: Confinement | Rehearsal,
    private readonly user?: User,
  ) {}

  compiler(): Jvm {
    const args = [
      ...this.optionsFor('compiler'),
      ...COMPILER_OPTIONS,
      '-cp',
      this.harness.jar,
      'fairmark.compiler.CompileServer',
    ];
    return new Jvm({
      command: this.jdk.java,
      args,
      cwd: this.harness.folder,
      exitsSlowly: this.setting.kind === 'rehearsal',
    });
  }

  /** Lets a JVM start while the compiler works. */
  prepareRunner(megabytes: number): void {
    if (this.spare?.megabytes === megabytes) return;
    void this.spare?.jvm.close();
    this.spare = { megabytes, jvm: this.launchRunner(megabytes) };
  }

  /** One that has run no student code. */
  runner(megabytes: number): Jvm {
    const { spare } = this;
    if (spare?.megabytes !== megabytes) return this.launchRunner(megabytes);
    this.spare = undefined;
    return spare.jvm;
  }

  /** One that runs tests, with JUnit from the jar of `platform`. */
  testRunner(megabytes: number, platform: Harness): Jvm {
    return this.launchRunner(megabytes + PLATFORM_MEGABYTES, platform);
  }

  async close(): Promise<void> {
    await this.spare?.jvm.close();
    this.spare = undefined;
  }

  private optionsFor(role: Role, harness = this.harness): string[] {
    const { setting } = this;
    if (setting.kind === 'rehearsal')
      return [...COMMON_OPTIONS, `-XX:ArchiveClassesAtExit=${archiveOf(setting.folder, role)}`];
    const archive = archiveOf(harness.folder, role);
    return fs.existsSync(archive) ? [...COMMON_OPTIONS, `-XX:SharedArchiveFile=${archive}`] : COMMON_OPTIONS;
  }

  private launchRunner(megabytes: number, platform?: Harness): Jvm {
    const { setting, harness, jdk, user } = this;
    const argsFor = (scratch: string): string[] => [
      ...this.optionsFor('runner', platform),
      ...RUNNER_OPTIONS,
      // A heap that starts small is collected in full each time that it grows. Untouched memory costs nothing.
      ...['-Xms', '-Xmx'].map((option) => `${option}${megabytes + HARNESS_MEGABYTES}m`),
      ...[`-Duser.home=${scratch}`, `-Djava.io.tmpdir=${scratch}`],
      ...(platform
        ? [
            ...TEST_OPTIONS,
            '-cp',
            harness.jar + path.delimiter + platform.jar,
            'fairmark.junit.JUnitPlatform',
          ]
        : ['-cp', harness.jar, 'fairmark.runner.RunServer']),
    ];
    if (setting.kind === 'confined') {
      // /proc/self/mem would give the classes of hidden tests, or of the reference. Java needs only its own path.
      const forTests = platform && [
        ...['--ro-bind', platform.folder, platform.folder],
        ...['--tmpfs', '/proc', '--symlink', jdk.java, '/proc/self/exe', '--remount-ro', '/proc'],
      ];
      const mounts = ['--ro-bind', harness.folder, harness.folder, ...(forTests ?? []), '--remount-ro', '/'];
      const args = [...setting.args, ...mounts, jdk.java, ...argsFor(CONFINED_SCRATCH)];
      return new Jvm({ command: setting.command, args, user });
    }
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-java-'));
    if (user) fs.chownSync(scratch, user.uid, user.gid);
    const cleanUp = (): void => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    return new Jvm({
      command: jdk.java,
      args: argsFor(scratch),
      cwd: scratch,
      user,
      cleanUp,
      exitsSlowly: setting.kind === 'rehearsal',
    });
  }
}
