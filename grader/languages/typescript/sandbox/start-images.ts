import type { Request } from '../../protocol';
import type { SessionOptions } from '../../runtime';
import type { Settings } from '../guest/main';
import type { Loaded } from './budget';
import type { Image } from './heap';
import { librariesSuggestedBy } from './guest-code';
import { IDLE, type Listener, type Machine } from './machine';
import { Supervisor } from './supervisor';

type Instruments = Pick<SessionOptions, 'watch' | 'aliases'>;

const LOADER_QUESTIONS = ['locate-class', 'resolve', 'library', 'native'];

/**
 * The memories from which a program's sessions start. Most files only declare things, and running them again would be
 * most of a short session's work. So where running them touches nothing outside, the memory after that is kept.
 */
export class StartImages {
  private readonly unloaded: Image;
  private readonly images = new Map<string, Image>();

  constructor(private readonly loaded: Loaded & { machine: Machine }) {
    const { modules } = loaded;
    const code = modules.map(({ output }) => ('code' in output ? output.code : '')).join('\n');
    this.unloaded = this.withLibraries(librariesSuggestedBy(code));
  }

  /** Readies the machine for a session that starts with this request. */
  async restore(first: Request | undefined, { watch, aliases }: Instruments): Promise<void> {
    const className = first && 'className' in first ? first.className : undefined;
    const isProgram = first?.op === 'program';
    const key = JSON.stringify([className, isProgram, watch, aliases]);
    const image =
      this.images.get(key) ??
      (await (isProgram ? this.forProgram() : this.afterLoading(className, { watch, aliases })));
    this.images.set(key, image);
    await this.loaded.machine.restore(image);
  }

  private async forProgram(): Promise<Image> {
    await this.loaded.machine.restore(this.unloaded);
    return this.withLibraries(['program']);
  }

  private withLibraries(names: string[]): Image {
    const { machine } = this.loaded;
    const supervisor = new Supervisor(this.loaded, []);
    machine.listener = { ...IDLE, answer: (question, json) => supervisor.answer(question, json) };
    for (const name of names) machine.call('prepare', name);
    return machine.heap.save();
  }

  private async afterLoading(className: string | undefined, instruments: Instruments): Promise<Image> {
    if (className === undefined) return this.unloaded;
    const { machine } = this.loaded;
    await machine.restore(this.unloaded);
    const supervisor = new Supervisor(this.loaded, []);
    const settings: Settings = { words: [], epoch: 0, ...instruments };
    machine.listener = onlyLoading(supervisor);
    try {
      machine.call('start', JSON.stringify(settings));
      const isSeedless = machine.call('preload', className) === 'true';
      const { hasGrown, exhausted, overflowed } = machine.heap;
      if (isSeedless && !supervisor.request.fault && !hasGrown && !exhausted && !overflowed)
        return machine.heap.save();
    } catch {
      // Whatever stopped it happens again in each session, which reports it.
    }
    return this.unloaded;
  }
}

/** Stops code that prints, reads a file or works for long. */
function onlyLoading(supervisor: Supervisor): Listener {
  // The first poll may come at once.
  let polls = 0;
  return {
    answer(question, json) {
      if (!LOADER_QUESTIONS.includes(question)) throw new Error(`Loading asked for ${question}.`);
      return supervisor.answer(question, json);
    },
    poll() {
      if (++polls > 1) throw new Error('Loading takes long.');
    },
  };
}
