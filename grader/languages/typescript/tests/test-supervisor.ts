import type { DataFile } from '../../../model/source';
import type { Fault } from '../../protocol';
import { fileNamed } from '../sandbox/data-files';
import type { Loaded } from '../sandbox/budget';
import { compileFault, faultAt } from '../sandbox/faults';
import { parseList } from '../sandbox/guest-data';
import { Supervisor } from '../sandbox/supervisor';
import { dataFile, dataFolder, resolveTestImport, type TestSet } from './test-files';

/** The faults that wait for a test to use what could not be made. */
export class HeldFaults {
  readonly faults: Fault[] = [];
  /** The attempts that met a limit or an exit, by their count, which are left out when the file is loaded again. */
  private readonly halted = new Map<number, number>();
  private open: { count: number; outer: Fault | undefined }[] = [];
  private count = 0;

  hold(fault: Fault): number {
    return this.faults.push(fault) - 1;
  }

  /** Gives the fault, if this attempt has halted before. */
  begin(outer: Fault | undefined): number | undefined {
    const earlier = this.halted.get(++this.count);
    if (earlier === undefined) this.open.push({ count: this.count, outer });
    return earlier;
  }

  /** Gives the fault that there was when the attempt began. */
  end(): Fault | undefined {
    return this.open.pop()?.outer;
  }

  /** Blames the innermost attempt, and starts counting again. */
  halt(fault: Fault): void {
    this.halted.set(this.open.at(-1)?.count ?? 1, this.hold(fault));
    [this.open, this.count] = [[], 0];
  }
}

/** Also answers the questions of the guest's jest library. */
export class TestSupervisor extends Supervisor {
  constructor(
    private readonly program: Loaded,
    private readonly sessionFiles: DataFile[],
    private readonly set: TestSet,
    private readonly held: HeldFaults,
  ) {
    // Faults name lines of these modules, unless they are provided.
    const hidden = program.modules.map(({ unit, output }) => ({
      unit: { ...unit, source: { ...unit.source, provided: true } },
      output,
    }));
    super(set.hidesCode ? { ...program, modules: [...hidden, ...set.files] } : program, sessionFiles);
  }

  protected override reply(question: string, text: string): unknown {
    const { request, held, set, program } = this;
    const { fault } = request;
    switch (question) {
      case 'attempt': {
        const earlier = held.begin(fault);
        if (earlier === undefined) request.fault = undefined;
        return earlier;
      }
      case 'attempted':
        request.fault = held.end();
        return fault && held.hold(fault);
      case 'hold-missing':
        if (fault?.verdict !== 'missing-member' && fault?.verdict !== 'compile-error') return undefined;
        request.fault = undefined;
        return held.hold(fault);
      case 'raise':
        return void (request.fault ??= held.faults[Number(text)]);
      case 'test-import': {
        const [name, specifier = ''] = parseList(text).map(String);
        const importer = set.files.find((file) => file.name === name);
        const json =
          /\.json$/i.test(specifier) &&
          !dataFile(set.data, specifier) &&
          fileNamed(this.sessionFiles, specifier);
        return (
          importer &&
          JSON.stringify(
            resolveTestImport(specifier, importer, json ? { ...set, data: [json] } : set, program),
          )
        );
      }
      case 'test-loads': {
        const { output } = program.modules.find(({ unit }) => unit.source.path === text) ?? {};
        return void (output && !('code' in output) && (request.fault ??= compileFault(output)));
      }
      case 'test-lacks': {
        const [file, name = ''] = parseList(text).map(String);
        const origin = program.modules.find(({ unit }) => unit.source.path === file)?.unit.source.origin;
        if (!set.expectedNames.has(name)) return false;
        const what = name === 'default' ? 'default export' : `export named ${name}`;
        request.fault ??= faultAt('missing-member', `no ${what} in ${origin}`);
        return true;
      }
      case 'test-file':
        return this.paidFor(dataFile(set.data, text));
      case 'test-folder':
        return dataFolder(set.data, text);
      default:
        return super.reply(question, text);
    }
  }
}
