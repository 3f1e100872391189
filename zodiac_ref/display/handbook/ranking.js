// Ranks the handbook's entries for a few words, by the concepts that the words stand for.

/**
 * @typedef {object} Lexicon
 * @property {Record<string, string>} letters the plain spelling of a character
 * @property {Record<string, string>} forms by the terms that they mean, words and phrases joined with |
 * @property {string[]} endings
 * @property {string[]} light the terms that say little
 * @property {Record<string, Record<string, number>>} asked by entry, how much each term is used in asking for it
 */
/** @typedef {{id: string, title: string, text: string}} Entry */
/** @typedef {{spelt: string, terms: string[], start: number, end: number}} Word */

const WORD = /\p{Nd}+[.٫/]\p{Nd}+|\p{Nd}+|[\p{L}\p{M}\u200c]+(?:['’]\p{L}+)?/gu;
const RULE_NUMBER = /^\d+\.\d+$/;
const LONGEST_PHRASE = 4;
const SHORTEST_STEM = 3;
const IN_TEXT = 0.3;
const SHARE_OF_BEST = 0.7; // an entry that has less of the words, beside the fullest, is noise

export class Ranking {
  /** @param {Lexicon} lexicon @param {Entry[]} entries */
  constructor(lexicon, entries) {
    this.lexicon = lexicon;
    /** @type {Map<string, string[]>} */
    this.senses = new Map();
    for (const [terms, forms] of Object.entries(lexicon.forms)) {
      const meant = terms.split(" ").filter(Boolean);
      for (const form of forms.split("|")) this.senses.set(form, meant);
    }
    /** @type {Map<string, number>} how many entries have each term */
    this.spread = new Map();
    this.entries = entries.map(({ id, title, text }) => {
      const titled = this.words(title).flatMap((word) => word.terms);
      const presence = new Map(this.words(text).flatMap((word) => word.terms.map((term) => [term, IN_TEXT])));
      for (const [term, amount] of Object.entries(lexicon.asked[id] ?? {})) presence.set(term, amount);
      for (const term of titled) presence.set(term, 1);
      for (const term of presence.keys()) this.spread.set(term, (this.spread.get(term) ?? 0) + 1);
      return { id, presence, titled: titled.filter((term) => !RULE_NUMBER.test(term)) };
    });
  }

  /** The places of the matching entries, the best first, and the terms to mark in them. @param {string} query */
  rank(query) {
    const wanted = this.wanted(query).map((terms) => ({ terms, weight: this.weight(terms) }));
    const terms = new Set(wanted.flatMap((want) => want.terms));
    const total = wanted.reduce((sum, want) => sum + want.weight, 0);
    const scored = this.entries.map(({ id, presence, titled }, place) => {
      let covered = 0;
      let score = (0.1 * titled.filter((term) => terms.has(term)).length) / (titled.length || 1);
      for (const want of wanted) {
        const amount = Math.max(...want.terms.map((term) => presence.get(term) ?? 0));
        covered += amount ? want.weight : 0;
        score += (amount * want.weight) / total;
      }
      if (id === query.trim().toLowerCase()) return { place, covered: total, score: 2 };
      return { place, covered, score: id ? score : score * 0.85 }; // one with no id only repeats a rule
    });
    const enough = SHARE_OF_BEST * Math.max(...scored.map((each) => each.covered));
    const hits = scored.filter((each) => each.covered && each.covered >= enough).sort((a, b) => b.score - a.score);
    const telling = [...terms].filter((term) => !this.lexicon.light.includes(term));
    return { places: hits.map((each) => each.place), marked: telling.length ? new Set(telling) : terms };
  }

  /** A word that no concept lists is its own term. @param {string} text @returns {Word[]} */
  words(text) {
    const found = Array.from(text.matchAll(WORD), (match) => ({ spelt: this.fold(match[0]), match }));
    const words = [];
    while (found.length) {
      const ahead = found.slice(0, LONGEST_PHRASE).map((each) => each.spelt);
      while (ahead.length > 1 && !this.senses.has(ahead.join(" "))) ahead.pop();
      const spelt = ahead.join(" ");
      const taken = found.splice(0, ahead.length).map((each) => each.match);
      const end = Math.max(...taken.map((match) => match.index + match[0].length));
      words.push({ spelt, terms: this.meaning(spelt) ?? [spelt], start: taken[0]?.index ?? end, end });
    }
    return words;
  }

  /** @param {string} word */
  fold(word) {
    const letters = Array.from(word.normalize("NFKC").toLowerCase(), (char) => this.lexicon.letters[char] ?? char);
    return letters.join("").replace(/[٫/]/, ".").replace("’", "'");
  }

  /** @param {string} spelt */
  meaning(spelt) {
    const isEnding = (/** @type {string} */ ending) =>
      spelt.endsWith(ending) &&
      spelt.length - ending.length >= SHORTEST_STEM &&
      this.senses.has(spelt.slice(0, -ending.length));
    const ending = this.senses.has(spelt) ? "" : (this.lexicon.endings.find(isEnding) ?? "");
    return this.senses.get(spelt.slice(0, spelt.length - ending.length));
  }

  /** Each thing asked for, as the terms of which any will do. @param {string} query */
  wanted(query) {
    const words = this.words(query);
    const numbers = words.filter((word) => RULE_NUMBER.test(word.spelt));
    if (numbers.length) return [numbers.map((word) => word.spelt)];
    return words
      .flatMap(({ spelt, terms, end }, place) => {
        const joined = [words[place - 1]?.spelt + spelt, spelt + words[place + 1]?.spelt];
        const compound = joined.find((each) => this.spread.has(each));
        if (compound) return [[compound]];
        const known = terms.filter((term) => this.spread.has(term));
        if (known.length || this.meaning(spelt)) return known.map((term) => [term]);
        return [this.guesses(spelt, end === query.length)];
      })
      .filter((terms) => terms.length);
  }

  /** The terms of a word that is half typed, or misspelt. @param {string} typed @param {boolean} isLast */
  guesses(typed, isLast) {
    const known = [...this.senses.keys(), ...this.spread.keys()].filter((word) => !/[ .]/.test(word));
    let nearest = isLast && typed.length > 1 ? known.filter((word) => word.startsWith(typed)) : [];
    const mostSlips = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
    for (let slips = 1; slips <= mostSlips && !nearest.length; slips++) {
      nearest = known.filter((word) => isWithin(slips, typed, word));
    }
    return [...new Set(nearest.flatMap((word) => this.meaning(word) ?? [word]))].filter((term) =>
      this.spread.has(term),
    );
  }

  /** The rarer, the heavier. @param {string[]} terms */
  weight(terms) {
    const spread = Math.max(...terms.map((term) => this.spread.get(term) ?? 0));
    const isLight = terms.every((term) => this.lexicon.light.includes(term));
    return Math.log(1 + this.entries.length / (spread + 8)) * (isLight ? 0.4 : 1);
  }
}

/**
 * Whether so many letters added, dropped, changed or swapped turn one word into the other.
 * @param {number} slips @param {string} one @param {string} other @returns {boolean}
 */
function isWithin(slips, one, other) {
  if (one === other) return true;
  if (!slips || Math.abs(one.length - other.length) > slips) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  const rest = (/** @type {number} */ a, /** @type {number} */ b) =>
    isWithin(slips - 1, one.slice(same + a), other.slice(same + b));
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (isSwap && rest(2, 2));
}
