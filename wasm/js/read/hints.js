// What a column's name suggests. Apart from the reserved names, a hint counts only where the values agree.

/** Names that settle a column's role, as docs/formats.md lists them. */
export const isLabelName = (/** @type {string} */ name) =>
  /^(labels?|class(es)?|targets?|group|category|cluster|species)$/i.test(name);

/** @param {string} name */
export const isIdName = (name) =>
  /^(#|ids?|index|subject|unnamed: \d+)$|[ _.-]id$/i.test(name) || /[a-z]I[dD]$/.test(name);

/**
 * Such a column is set apart only if it never falls: a reaction time is data.
 * @param {string} name
 */
export const isClockName = (name) => /^(time(s|stamp)?|date|sample|trial|epoch)( ?[([_].*)?$/i.test(name);

/** @param {string} name */
export const isValueName = (name) => /^(values?|ratings?|score|count)$/i.test(name);

/** Each is matched against the name's words, in lower case and without accents. */
const HINTS = {
  id: /^ids?\b|\b(id|no|nr|num|n[uo]m+[eb]+ro?|index|idx|key|code|codigo|zip|plz|counter|row|sample|patient|customer|user|item|gene)$|(nummer|番号|编号|номер)$/,
  label: /\b(type?|tipo|[ck]lass?e?|label|gr[ou]+p+[eo]?|[ck]ategor\w+|outcome|diagnosis|cultivar)$/,
  time: /^(t|time|zeit|temps|tiempo|tempo|tijd|tid|czas|elapsed|время|時間|时间)( time)?( ([mnuμ]?s|secs?|seconds|\d+ hz))?$|time ?stamp|zeitstempel/,
  date: /\b(dates?|dob|fecha|data|day|time|ts|at|дата)\b|datum|stamp|日付|日期/,
  marker: /\b(mark(ers?)?|marqueur|marcador|trig(gers?)?|events?|ereignis|stim\w*|sti|status|annotations?)\b/,
  auxiliary: /\b(aux\w*|other|batter\w+|analog|digital|hsi|quality|not used)\b/,
  motion: /\b(acc|accel\w*|gyro?\w*|mag)\b/,
  electrode:
    /\b(e[ecmox]g|(fp|af|f|fc|ft|c|cp|tp|p|po|o)z|(fp|af|fc|cp|tp|po) \d\d?)\b|^([co] [1-4]|(ch|chan|channel|kanal|canal) \d+)$/,
  quantity:
    /\b(age|alter|edad|years?|jahr|annee|ano|count|anzahl|price|preis|prix|precio|dose|rank|score|total|amount|size|weight|height|length|depth|income|salary|revenue|population|conc\w*|wave\w+|freq\w*|temp|temperatur\w*|pressure|distance|number of|[xyz])\b/,
};
const UNIT = /[([](?!([mnuµμ]?s|secs?|seconds)[)\]]).{1,8}[)\]]$/i;

/** @typedef {keyof typeof HINTS} Hint */

/** @param {string} name */
export const wordsOf = (name) =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{L})(?=\d)|(\d)(?=\p{L})/gu, "$& ")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

/**
 * @param {string} words
 * @param {Hint} hint
 */
export const suggests = (words, hint) => HINTS[hint].test(words);

/**
 * Whether a name ends in a unit other than seconds, as "depth (m)" does.
 * @param {string} name
 */
export const hasUnit = (name) => UNIT.test(name);
