import v8 from 'node:v8';

/** For one submission, optimising code costs V8 more than it saves. */
export function tuneForOne(): void {
  v8.setFlagsFromString('--no-opt --wasm-tiering-budget=300000000');
}

/** V8's optimiser takes a third of the processor on a class, and inlining is the part of that which does not pay. */
export function tuneForMany(): void {
  v8.setFlagsFromString('--no-turbo-inlining');
}
