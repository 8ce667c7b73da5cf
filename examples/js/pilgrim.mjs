// A pilgrim walks until a lost part grows back, and is then saved and loaded again.
// Node and browsers both run this file.
import * as qv from "./qud_vitals.mjs";

const PAGE_SIZE = 65536;

/** One creature under the classic rules, in its own instance of the library. */
class Creature {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.lib = /** @type {any} */ (instance.exports);
    if (this.lib.qv_abi_version() < qv.ABI_VERSION) throw new Error("the library is older than qud_vitals.mjs");
    this.rules = this.lib.qv_rules_classic();
    // The library never allocates, so a new page of its memory is ours. It holds the creature, and then our scratch.
    this.address = this.lib.memory.grow(1) * PAGE_SIZE;
    this.output = this.address + qv.QvCreature.sizeof;
    this.buffer = this.output + qv.QvView.sizeof;
    this.bytes = new Uint8Array(this.lib.memory.buffer);
    this.words = new DataView(this.lib.memory.buffer);
  }

  /** @param {number} address */
  text(address) {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** @param {number} status */
  must(status) {
    if (status !== qv.OK) throw new Error(this.text(this.lib.qv_status_message(status)));
  }

  /** @param {number} offset The offset of a field in the struct that the last call wrote. */
  field(offset) {
    return this.words.getInt32(this.output + offset, true);
  }

  becomePilgrim() {
    const { lib, address, rules } = this;
    this.must(lib.qv_creature_init(address, rules, 7n, qv.ANATOMY_HUMANOID));
    this.must(lib.qv_creature_set(address, rules, qv.FIELD_REGENERATION, 5));
    this.must(lib.qv_creature_set(address, rules, qv.FIELD_DRAMS, 40));
    this.must(lib.qv_creature_damage(address, rules, 950, 0));
    this.must(lib.qv_creature_sever(address, rules, qv.PART_LEFT_ARM, 0));
  }

  /** Returns the number of turns that passed. */
  walk() {
    this.must(this.lib.qv_creature_pass(this.address, this.rules, 10000, qv.EVENT_REGROWN, this.output));
    return this.field(qv.QvReport.turns);
  }

  save() {
    this.must(this.lib.qv_creature_save(this.address, this.buffer, qv.MAX_SAVE_SIZE, this.output));
    return this.bytes.slice(this.buffer, this.buffer + this.field(0));
  }

  /** @param {Uint8Array} file */
  load(file) {
    const save = file.subarray(0, qv.MAX_SAVE_SIZE);
    this.bytes.set(save, this.buffer);
    this.must(this.lib.qv_creature_load(this.address, this.buffer, save.length));
  }

  toString() {
    this.must(this.lib.qv_creature_fingerprint(this.address, this.output));
    const fingerprint = this.words.getBigUint64(this.output, true).toString(16).padStart(16, "0");
    this.must(this.lib.qv_creature_view(this.address, this.rules, this.output));
    const level = this.text(this.lib.qv_level_name(this.field(qv.QvView.level), this.field(qv.QvView.flags)));
    const hp = this.field(qv.QvView.hp_centi) / 100;
    return `${level}, ${hp.toFixed(2)} HP, ${this.field(qv.QvView.drams)} drams, fingerprint ${fingerprint}`;
  }
}

/**
 * Plays the journey, and returns its story and the pilgrim's new save.
 * @param {BufferSource} wasm The bytes of qud_vitals.wasm.
 * @param {Uint8Array} [earlier] A save to start from, in place of a new pilgrim.
 */
export async function play(wasm, earlier) {
  const { instance } = await WebAssembly.instantiate(wasm);
  const pilgrim = new Creature(instance);
  if (earlier) pilgrim.load(earlier);
  else pilgrim.becomePilgrim();
  const lines = [`start: ${pilgrim}`];

  const turns = pilgrim.walk();
  lines.push(`${turns} turns later: ${pilgrim}`);

  const save = pilgrim.save();
  pilgrim.load(save);
  lines.push(`loaded: ${pilgrim}`);
  return { story: lines.join("\n"), save };
}
