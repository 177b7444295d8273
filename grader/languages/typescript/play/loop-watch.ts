export const ENDLESS_LOOP = 'This loop does not seem to end, so it was stopped.';

export interface LoopWatch {
  /** Called as a loop starts. Its result is called on each turn. */
  enter: (file: string, line: number) => () => void;
  /** The program waited for the player, so the time until now is held against no loop. */
  rest: () => void;
}

/**
 * Each run of a loop is timed by itself, on its own turns, so one that ends is not blamed for the loop around it
 * or inside it. The page gets this function as text, so it may use nothing from outside.
 */
export function watchLoops(stop: (file: string, line: number) => void): LoopWatch {
  // Short enough that the turn under way ends within three seconds too.
  const LIMIT_MILLISECONDS = 2500;
  const MAX_TURNS = 50_000_000;
  // So long a gap between any two turns is a breakpoint or a dialogue, unless it keeps coming.
  const [PAUSE_MILLISECONDS, MAX_PAUSES] = [2000, 10];
  let [stretch, pauses, lastTurn] = [0, 0, 0];
  let isBusy = false;

  const rest = (): void => void stretch++;
  const idle = (): void => {
    [isBusy, pauses] = [false, 0];
    rest();
  };
  const enter: LoopWatch['enter'] = (file, line) => {
    let [startedIn, startedAt, turns] = [-1, 0, 0];
    return () => {
      const now = Date.now();
      if (!isBusy) setTimeout(idle);
      else if (now - lastTurn > PAUSE_MILLISECONDS && pauses++ < MAX_PAUSES) rest();
      isBusy = true;
      lastTurn = now;
      if (startedIn !== stretch) [startedIn, startedAt, turns] = [stretch, now, 0];
      if (++turns > MAX_TURNS || now - startedAt > LIMIT_MILLISECONDS) stop(file, line);
    };
  };
  return { enter, rest };
}
