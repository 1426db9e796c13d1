// Unpacks the inlined wasm. LZMA is a fifth smaller here than the gzip that browsers can undo by
// themselves, and this is all that it takes. It reads only what xtask writes: a .lzma stream of known
// size, with lc=3, lp=0 and pb=0.

const HEADER_BYTES = 13;
const SIZE_AT = 5;

// Where each model's probabilities start. The first six are indexed by the state, which remembers
// the kinds of the last few packets; below 7 the last one was a literal.
const IS_COPY = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_THIRD_OR_FOURTH = 36;
const IS_FOURTH = 48;
const IS_LONG = 60;
const SLOT = 72;
const NEAR_BITS = SLOT + 4 * 64;
const LOW_BITS = NEAR_BITS + 128;
const MATCH_LENGTH = LOW_BITS + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const LITERAL = REPEAT_LENGTH + 274;
const MODEL_SIZE = LITERAL + 8 * 0x300;

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(new DataView(packed.buffer).getUint32(SIZE_AT, true));
  const reader = new Reader(packed);
  let state = 0;
  let [latest, second, third, fourth] = [1, 1, 1, 1];
  for (let at = 0; at < out.length; ) {
    const afterLiteral = state < 7;
    if (!reader.bit(IS_COPY + state)) {
      const previous = at > 0 ? (out[at - 1] ?? 0) : 0;
      out[at] = reader.literal(previous, afterLiteral ? -1 : (out[at - latest] ?? 0));
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let [length, distance] = [0, latest];
    if (!reader.bit(IS_REPEAT + state)) {
      length = reader.length(MATCH_LENGTH);
      distance = reader.distance(length);
      fourth = third;
      third = second;
      second = latest;
      state = afterLiteral ? 7 : 10;
    } else {
      if (reader.bit(IS_OLDER + state)) {
        distance = second;
        if (reader.bit(IS_THIRD_OR_FOURTH + state)) {
          distance = third;
          if (reader.bit(IS_FOURTH + state)) [distance, fourth] = [fourth, third];
          third = second;
        }
        second = latest;
      } else if (!reader.bit(IS_LONG + state)) length = 1;
      state = afterLiteral ? (length === 1 ? 9 : 8) : 11;
      length ||= reader.length(REPEAT_LENGTH);
    }
    latest = distance;
    for (const end = at + length; at < end; at++) out[at] = out[at - distance] ?? 0;
  }
  return out;
}

/** The range decoder, and the numbers that are spelt in its bits. */
class Reader {
  readonly #bytes: Uint8Array;
  /** For each question, the chance in 2048 that its next answer is 0. */
  readonly #chances = new Uint16Array(MODEL_SIZE).fill(1024);
  #at = HEADER_BYTES + 5;
  // Both are unsigned, but kept as signed 32-bit numbers, which engines do not box.
  #range = -1;
  #code: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#code = new DataView(bytes.buffer).getInt32(HEADER_BYTES + 1);
  }

  bit(question: number): number {
    const chance = this.#chances[question] ?? 0;
    const bound = Math.imul(this.#range >>> 11, chance);
    const bit = this.#split(bound, this.#range - bound);
    this.#chances[question] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** After a copy, the byte that would have come next guides the guess until the two differ. */
  literal(previous: number, guide: number): number {
    const model = LITERAL + (previous >> 5) * 0x300;
    let node = 1;
    for (let shift = 7, isGuided = guide >= 0; shift >= 0; shift--) {
      const expected = (guide >> shift) & 1;
      const bit = this.bit(model + node + (isGuided ? (1 + expected) << 8 : 0));
      isGuided &&= bit === expected;
      node = node * 2 + bit;
    }
    return node & 0xff;
  }

  length(model: number): number {
    if (!this.bit(model)) return 2 + this.#tree(model + 2, 3);
    if (!this.bit(model + 1)) return 10 + this.#tree(model + 10, 3);
    return 18 + this.#tree(model + 18, 8);
  }

  distance(length: number): number {
    const slot = this.#tree(SLOT + Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const width = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << width;
    if (slot < 14) return 1 + distance + this.#reversedTree(NEAR_BITS + distance - slot, width);
    for (let place = width - 1; place >= 4; place--) {
      const half = this.#range >>> 1;
      distance += this.#split(half, half) << place;
    }
    return 1 + distance + this.#reversedTree(LOW_BITS, 4);
  }

  #tree(model: number, width: number): number {
    let node = 1;
    while (node >> width === 0) node = node * 2 + this.bit(model + node);
    return node - (1 << width);
  }

  #reversedTree(model: number, width: number): number {
    const value = this.#tree(model, width);
    let reversed = 0;
    for (let place = 0; place < width; place++) reversed = reversed * 2 + ((value >> place) & 1);
    return reversed;
  }

  /** Cuts the range into a lower and an upper part, and keeps the one that the code is in. */
  #split(lower: number, upper: number): number {
    const isUpper = this.#code >>> 0 >= lower >>> 0;
    this.#range = (isUpper ? upper : lower) | 0;
    if (isUpper) this.#code = (this.#code - lower) | 0;
    if (this.#range >>> 24 === 0) {
      this.#range <<= 8;
      this.#code = (this.#code << 8) | (this.#bytes[this.#at++] ?? 0);
    }
    return isUpper ? 1 : 0;
  }
}
