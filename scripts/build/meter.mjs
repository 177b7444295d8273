import { createHash } from 'node:crypto';
import { LOOP, MEMORY_COPY, MEMORY_FILL, WasmReader } from './wasm-reader.mjs';

/** The binary in which the guesses below were checked: which function is the interpreter, and where its switch is. */
const CHECKED_BINARY = '105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232';
const HEADER_BYTES = 8;
const LONG_SWITCH_BYTES = 200;
const SECTION = { globals: 6, exports: 7, code: 10 };
const [GET, SET, CONST, SUBTRACT, SHIFT_RIGHT, IS_LESS] = [0x23, 0x24, 0x41, 0x6b, 0x76, 0x48];
const TRAP_IF = [0x04, 0x40, 0x00, 0x0b];
/** A mutable 32-bit integer that starts at 2^31 - 1. */
const NEW_GLOBAL = [0x7f, 0x01, CONST, 0xff, 0xff, 0xff, 0xff, 0x07, 0x0b];

/**
 * Makes QuickJS burn an exported `fuel` counter, and trap when it runs out: one unit for each turn of a loop in
 * its C code, and one for each 16 bytes that it copies. QuickJS counts a call of `includes` or `sort` as one step,
 * however long it takes. Fuel bounds that work too, and unlike a clock it does so alike on every machine.
 */
export function metered(wasm) {
  const hash = createHash('sha256').update(wasm).digest('hex');
  if (hash !== CHECKED_BINARY) {
    throw new Error(
      `QuickJS has changed. Check that meter.mjs still finds its interpreter, then set CHECKED_BINARY to ${hash}.`,
    );
  }
  const reader = new WasmReader(wasm, HEADER_BYTES);
  const parts = [wasm.subarray(0, HEADER_BYTES)];
  let fuel = 0;
  while (reader.offset < wasm.length) {
    const id = reader.byte();
    let section = reader.sized();
    if (id === SECTION.globals) {
      // QuickJS imports no globals, so the next index is their count.
      fuel = new WasmReader(section).unsigned();
      section = appended(section, [NEW_GLOBAL, NEW_GLOBAL]);
    } else if (id === SECTION.exports) section = appended(section, [[4, ...Buffer.from('fuel'), 0x03, fuel]]);
    else if (id === SECTION.code) section = meteredCode(section, fuel);
    parts.push(Buffer.from([id, ...unsigned(section.length)]), section);
  }
  return Buffer.concat(parts);
}

function meteredCode(section, fuel) {
  const length = fuel + 1;
  const burn = (amount) => [
    GET,
    fuel,
    ...amount,
    SUBTRACT,
    SET,
    fuel,
    GET,
    fuel,
    CONST,
    0,
    IS_LESS,
    ...TRAP_IF,
  ];
  const perTurn = Buffer.from(burn([CONST, 1]));
  const perCopy = Buffer.from([SET, length, ...burn([GET, length, CONST, 4, SHIFT_RIGHT]), GET, length]);

  const reader = new WasmReader(section);
  const bodies = Array.from({ length: reader.unsigned() }, () => reader.sized());
  // The largest function is the bytecode interpreter. The loops around its switch are counted in steps.
  const interpreter = bodies.reduce((largest, body) => (body.length > largest.length ? body : largest));
  const parts = bodies.flatMap((body) => {
    const code = meteredBody(body, body !== interpreter, perTurn, perCopy);
    return [Buffer.from(unsigned(code.length)), code];
  });
  return Buffer.concat([Buffer.from(unsigned(bodies.length)), ...parts]);
}

function meteredBody(body, fromStart, perTurn, perCopy) {
  const reader = new WasmReader(body);
  for (let localNumbers = 2 * reader.unsigned(); localNumbers > 0; localNumbers--) reader.unsigned();
  const parts = [];
  let copied = 0;
  let isMetering = fromStart;
  while (reader.offset < body.length) {
    const start = reader.offset;
    const opcode = reader.instruction();
    isMetering ||= reader.offset - start > LONG_SWITCH_BYTES;
    if (!isMetering) continue;
    if (opcode === LOOP) parts.push(body.subarray(copied, (copied = reader.offset)), perTurn);
    else if (opcode === MEMORY_COPY || opcode === MEMORY_FILL)
      parts.push(body.subarray(copied, (copied = start)), perCopy);
  }
  return copied === 0 ? body : Buffer.concat([...parts, body.subarray(copied)]);
}

function appended(list, entries) {
  const reader = new WasmReader(list);
  const count = reader.unsigned() + entries.length;
  return Buffer.concat([
    Buffer.from(unsigned(count)),
    list.subarray(reader.offset),
    Buffer.from(entries.flat()),
  ]);
}

function unsigned(value) {
  return value < 128 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}
