// Unpacks the inlined wasm: raw LZMA, as Igor Pavlov's LZMA specification describes it.
//
// LZMA packs the core a sixth smaller than gzip, which is all that browsers unpack by themselves, and the
// ready-made decoders would spend much of that saving. It only ever reads the build's own output.

/** The encoder's `lc`; its `lp` and `pb` are 0. `xtask` must agree. */
const LITERAL_CONTEXT_BITS = 4;

// Where each group of adaptive probabilities starts in the one table.
const [IS_MATCH, IS_REPEAT, IS_NOT_FIRST, IS_NOT_SECOND, IS_FOURTH, IS_LONG] = [0, 12, 24, 36, 48, 60];
const [SLOTS, LOW_BITS, ALIGNMENT, LENGTHS, REPEAT_LENGTHS, LITERALS] = [72, 328, 456, 472, 746, 1020];
/** An entry that no group uses, which stands for a bit with even chances. */
const EVEN = SLOTS;

export function unpack(input: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(size);
  const chances = new Uint16Array(LITERALS + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  // Unsigned 32-bit numbers, kept in a typed array so that the engine never boxes them.
  const coder = Uint32Array.of(0xffffffff, new DataView(input.buffer).getUint32(1));
  let read = 5;

  /** Splits the range by the chance at `index`, and says in which part the code lies. */
  const bit = (index: number): number => {
    let range = coder[0] as number;
    let code = coder[1] as number;
    const chance = chances[index] as number;
    const bound = index === EVEN ? range >>> 1 : Math.imul(range >>> 11, chance) >>> 0;
    const value = +(code >= bound);
    chances[index] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    range = value && index !== EVEN ? range - bound : bound;
    if (value) code -= bound;
    if (range < 1 << 24) {
      range <<= 8;
      code = (code << 8) | (input[read++] as number);
    }
    coder[0] = range;
    coder[1] = code;
    return value;
  };
  const highFirst = (group: number, bits: number): number => {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(group + node);
    return node - (1 << bits);
  };
  const lowFirst = (group: number, bits: number): number => {
    let reversed = 0;
    for (let value = highFirst(group, bits), left = bits; left--; value >>= 1)
      reversed = 2 * reversed + (value & 1);
    return reversed;
  };
  const readLength = (group: number): number =>
    !bit(group)
      ? 2 + highFirst(group + 2, 3)
      : !bit(group + 1)
        ? 10 + highFirst(group + 10, 3)
        : 18 + highFirst(group + 18, 8);
  const readDistance = (length: number): number => {
    const slot = highFirst(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + lowFirst(LOW_BITS + distance - slot, bits);
    for (let place = bits - 1; place >= 4; place--) distance += bit(EVEN) << place;
    return distance + lowFirst(ALIGNMENT, 4);
  };
  /** After a match, the byte that would have continued it is a hint until the first bit that differs. */
  const readLiteral = (previous: number, hint: number, isHinted: boolean): number => {
    const group = LITERALS + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
    let node = 1;
    for (let place = 7, follows = isHinted; place >= 0; place--) {
      const expected = (hint >> place) & 1;
      node = 2 * node + bit(group + (follows ? 0x100 << expected : 0) + node);
      follows &&= (node & 1) === expected;
    }
    return node;
  };

  /** The distances of the last four matches, less one. */
  const recent: [number, ...number[]] = [0, 0, 0, 0];
  /** The kinds of the last few packets. Below 7, the last was a literal. */
  let state = 0;
  for (let at = 0; at < size; ) {
    if (!bit(IS_MATCH + state)) {
      output[at] = readLiteral(
        at && (output[at - 1] as number),
        at && (output[at - recent[0] - 1] as number),
        state >= 7,
      );
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (bit(IS_REPEAT + state)) {
      const which = !bit(IS_NOT_FIRST + state)
        ? 0
        : !bit(IS_NOT_SECOND + state)
          ? 1
          : 2 + bit(IS_FOURTH + state);
      if (which || bit(IS_LONG + state)) length = readLength(REPEAT_LENGTHS);
      recent.unshift(...recent.splice(which, 1));
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = readLength(LENGTHS);
      recent.pop();
      recent.unshift(readDistance(length));
      state = state >= 7 ? 10 : 7;
    }
    for (const distance = recent[0] + 1; length--; at++) output[at] = output[at - distance] as number;
  }
  return output;
}
