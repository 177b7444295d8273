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
    const { machine, modules } = loaded;
    const code = modules.map(({ output }) => ('code' in output ? output.code : '')).join('\n');
    const supervisor = new Supervisor(loaded, []);
    machine.listener = { ...IDLE, answer: (question, json) => supervisor.answer(question, json) };
    for (const name of librariesSuggestedBy(code)) machine.call('prepare', name);
    this.unloaded = machine.heap.save();
  }

  /** Readies the machine for a session whose first request names this class, if any. */
  async restore(className: string | undefined, { watch, aliases }: Instruments): Promise<void> {
    const key = JSON.stringify([className, watch, aliases]);
    const image = this.images.get(key) ?? (await this.afterLoading(className, { watch, aliases }));
    this.images.set(key, image);
    await this.loaded.machine.restore(image);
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
