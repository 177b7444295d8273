/** Walks the binary format of WebAssembly: https://webassembly.github.io/spec/core/binary/ */
export class WasmReader {
  constructor(bytes, offset = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  byte() {
    return this.bytes[this.offset++] ?? 0;
  }

  /** Also skips a signed number, though it gives the wrong value for one. */
  unsigned() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 128) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their own length, as a section and a function's body do. */
  sized() {
    const length = this.unsigned();
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  /** Skips one instruction and returns its opcode. A prefixed one comes back as 0xfcNN. */
  instruction() {
    let opcode = this.byte();
    if (opcode === 0xfc) opcode = 0xfc00 + this.unsigned();
    if (opcode === F32_CONST || opcode === F64_CONST) this.offset += opcode === F32_CONST ? 4 : 8;
    else
      for (let left = opcode === BR_TABLE ? this.unsigned() + 1 : immediates(opcode); left > 0; left--)
        this.unsigned();
    return opcode;
  }
}

export const [LOOP, MEMORY_COPY, MEMORY_FILL] = [0x03, 0xfc0a, 0xfc0b];
const [BR_TABLE, CALL_INDIRECT, F32_CONST, F64_CONST] = [0x0e, 0x11, 0x43, 0x44];

/** How many numbers follow an opcode. Only the instructions that a C compiler emits are known. */
function immediates(opcode) {
  // Variables; loads and stores; memory size and integer constants; arithmetic.
  if (opcode >= 0x20 && opcode <= 0x24) return 1;
  if (opcode >= 0x28 && opcode <= 0x3e) return 2;
  if (opcode >= 0x3f && opcode <= 0x42) return 1;
  if ((opcode >= 0x45 && opcode <= 0xc4) || (opcode >= 0xfc00 && opcode <= 0xfc07)) return 0;
  // Blocks, branches and calls; then the rest of control, drop and select.
  if ((opcode >= 0x02 && opcode <= 0x04) || opcode === 0x0c || opcode === 0x0d || opcode === 0x10) return 1;
  if (
    opcode <= 0x01 ||
    opcode === 0x05 ||
    opcode === 0x0b ||
    opcode === 0x0f ||
    opcode === 0x1a ||
    opcode === 0x1b
  )
    return 0;
  if (opcode === CALL_INDIRECT || opcode === MEMORY_COPY) return 2;
  if (opcode === MEMORY_FILL) return 1;
  throw new Error(`QuickJS holds the unknown WebAssembly instruction 0x${opcode.toString(16)}.`);
}
