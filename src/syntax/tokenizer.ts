/** Splits English text into tokens by the conventions of GUM and the English Web Treebank. */
import type { TextSpan } from "../document/document.js";

const either = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const inAnyCase = (words: string): string =>
  either(words.replace(/\S+/g, (word) => `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)} ${word.toUpperCase()}`));

/** These stand before a name, and so hardly ever end a sentence. */
const TITLES = `
  Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Hon Fr Mt Gen Col Maj Capt Cmdr Lt Sgt Cpl Adm Gov Sen Sens Rep Reps Pres
  Supt Insp Assoc Asst`;
/** These keep their stop wherever they stand. */
const ABBREVIATIONS = either(`${TITLES} ${TITLES.toUpperCase()}
  Sr Jr Esq St Ft Inc Corp Co Cos Ltd Bros Dept Univ Assn Ave Blvd Rd Jan Feb Apr Aug Sept? Oct Nov Dec Tues Thurs Fri
  Ala Ariz Calif Colo Conn Fla Ga Kan Ky Md Mich Minn Neb Nev Okla Tenn Va Vt Wis Wyo Ph\\.D [BM]\\.Sc etc vs cf Cf viz
  approx ibid Ibid eds? Eds esp incl dept govt yrs? v`);
/** These are also words, or may end a sentence, and so keep their stop only before a number. */
const BEFORE_NUMBERS = inAnyCase(
  "no nos fig figs eq eqs vol vols art sec ch chap pp para ref tab ca mar jun jul ext tel",
);
/** A hyphen after these does not split the word. */
const PREFIXES = inAnyCase(`
  anti co counter cross de ex extra inter intra macro micro mid mini mis multi neo non pan post pre pro proto pseudo
  quasi re semi socio sub super trans tri ultra un`);

// The patterns see stand-ins for the characters beyond ASCII. With Unicode classes they take 50 ms to compile.
const STAND_INS: readonly [RegExp, string][] = [
  [/[\s\u0085\u200b\u200e\u200f\u2060]/, " "],
  [/’/, "'"],
  [/[“”]/, '"'],
  [/…/, "·"],
  [/\p{Lu}/u, "À"],
  [/[\p{L}\p{N}\p{M}\p{Cf}]/u, "à"],
];
const SYMBOL = "¤";
const UPPER = "[A-ZÀ]";
const LETTER = "[A-Za-zÀà]";
const WORDLIKE = String.raw`[\wÀà]`;
const START = `(?<!${WORDLIKE})`;
const END = `(?!${WORDLIKE})`;
const CLITIC = `'(?:[sSdDmM]|re|ve|ll|RE|VE|LL)${END}`;
const NEGATION = `[nN]'[tT]${END}`;
const ADDRESS_TAIL = String.raw`(?:[^\s<>"()]|\([^\s()]{0,80}\)){0,2000}(?<![.,;:!?'\]}*¤])`;

/** The first that matches is the token. Repetitions are bounded, so that time stays linear in a run without spaces. */
const KINDS: Readonly<Record<string, string>> = {
  link: String.raw`(?:[a-z]{3,8}://|www\.|doi:|mailto:)${ADDRESS_TAIL}`,
  email: String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`,
  site: String.raw`(?:\w[\w-]{0,40}\.){1,5}(?:com|org|net|edu|gov|io|uk|html?|pdf|txt|docx?|xlsx?|jpg|png|js)${END}(?:/${ADDRESS_TAIL})?`,
  handle: `${START}[#@]${LETTER}${WORDLIKE}{0,80}`,
  abbreviation: String.raw`(?:${ABBREVIATIONS}|(?<=et\s{1,9})al|${LETTER}(?:\.${LETTER}){1,8}|(?<![\d¤&/-])[A-HJ-ZÀ])\.(?!\.\.)`,
  reference: String.raw`(?:${BEFORE_NUMBERS}|[bcdp])\.(?=\s{0,9}\d)`,
  initials: String.raw`${UPPER}(?:\.${UPPER}){1,8}${END}`,
  telephone: String.raw`\d{3}-(?:\d{3}-)?\d{4}${END}`,
  number: String.raw`(?:\d{1,30}(?:[.,:/]\d{1,30}){1,12}|${START}(?<![.)\]"'])\.\d{1,30})(?:st|nd|rd|th)?`,
  amount: String.raw`\d{1,30}(?=(?:[ap]\.?m|[kcm]?m|[km]g|ml|mph|ft|lbs?|oz|[KMGT]B)${END})`,
  decade: String.raw`${START}'\d\ds?${END}(?!')`,
  clitic: `${CLITIC}|${NEGATION}`,
  fused: `(?:[Cc]an(?=not${END})|(?:[Gg]on|[Ww]an)(?=na${END})|[Gg]ot(?=ta${END}))`,
  shortened: String.raw`${START}'(?:em|til|cause|cuz|tis)${END}|${UPPER}{1,3}&${UPPER}{1,3}${END}|(?:US|[ACS])\$`,
  brokenOff: `${LETTER}{1,12}-(?=[ ,]|$)`,
  word: `(?:(?:${PREFIXES}|[eE])-(?=${WORDLIKE})){0,2}(?:(?!${NEGATION})${WORDLIKE}|(?<=${LETTER})(?!${CLITIC})'(?=${LETTER})){1,200}`,
  emoticon: String.raw`(?<!\S)(?:[:;=]-?[()DPp]|<3)(?![^\s.,!?])`,
  marks: String.raw`\[(?:\.\.\.|·)\]|\.{2,200}|[?!]{1,200}|-{2,200}|\*{2,200}|={2,200}|~{2,200}|#{2,200}|''|${"``"}`,
  other: "[^]",
};
const TOKEN = new RegExp(Object.values(KINDS).join("|"), "y");
/** Most tokens are plain words or plain marks, which need none of the above. */
const PLAIN = /(?![Cc]annot|[Gg]onna|[Ww]anna|[Gg]otta)[A-Za-z]{1,200}(?=[ \r\n,;?!)"])|[,.](?=[ \r\n])/y;
const ITEM_NUMBER = /(?:\d{1,3}(?:\.\d{1,3}){0,4}[.)]|\([a-z\d]{1,3}\)|[a-z]\))(?=\s+\S)/y;
/** A flag, or a symbol with its modifiers and all that is joined to it. */
const EMOJI = /\p{Regional_Indicator}{2}|[^](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{So}){0,40}/uy;
const TITLE = new RegExp(`^${either(TITLES)}\\.$`, "i");

export function isTitle(word: string): boolean {
  return TITLE.test(word);
}

/** The tokens of a paragraph or a line. Each visible character is in exactly one. */
export function tokenize(text: string): TextSpan[] {
  const plain = text.replace(/[\u0080-\u{10ffff}]/gu, standIn);
  const tokens: TextSpan[] = [];
  let start = 0;
  const endOf = (pattern: RegExp, subject: string = plain): number => {
    pattern.lastIndex = start;
    return pattern.test(subject) ? pattern.lastIndex : 0;
  };
  while (start < text.length) {
    if (plain.charCodeAt(start) <= 32) {
      start++;
      continue;
    }
    let end = plain[start] === SYMBOL ? endOf(EMOJI, text) : tokens.length === 0 ? endOf(ITEM_NUMBER) : 0;
    end ||= endOf(PLAIN) || endOf(TOKEN);
    // A bound on length must not part a surrogate pair.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    tokens.push({ start, end });
    start = end;
  }
  return tokens;
}

function standIn(character: string): string {
  return (STAND_INS.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL).repeat(character.length);
}
