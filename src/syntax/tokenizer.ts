/** Splits English text into tokens by the conventions of GUM and the English Web Treebank. */
import type { TextSpan } from "../document/document.js";

const either = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const inAnyCase = (words: string): string =>
  either(words.replace(/\S+/g, (word) => `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)} ${word.toUpperCase()}`));

/** These keep their stop wherever they stand. */
const ABBREVIATIONS = either(`
  Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Hon Fr Sr Jr Esq St Mt Ft Gen Col Maj Capt Cmdr Lt Sgt Cpl Adm Gov Sen
  Sens Rep Reps Pres Supt Insp MR MRS DR Inc Corp Co Cos Ltd Bros Dept Univ Assn Ave Blvd Rd Jan Feb Apr Aug Sept? Oct
  Nov Dec Tues Thurs Fri Ala Ariz Calif Colo Conn Fla Ga Kan Ky Md Mich Minn Neb Nev Okla Tenn Va Vt Wis Wyo Ph\\.D
  [BM]\\.Sc etc vs cf Cf viz approx ibid Ibid eds Eds esp incl dept govt yrs? v`);
/** These are also words, or may end a sentence, and so keep their stop only before a number. */
const BEFORE_NUMBERS = inAnyCase(
  "no nos fig figs eq eqs vol vols art sec ch chap pp para ref tab ca mar jun jul ext tel",
);
/** A hyphen after these does not split the word. */
const PREFIXES = inAnyCase(`
  anti co counter cross de ex extra inter intra macro micro mid mini mis multi neo non pan post pre pro proto pseudo
  quasi re semi socio sub super trans tri ultra un`);

// Every repetition is bounded, so that time stays linear in a run without spaces.
const LETTER = String.raw`[\p{L}\p{N}\p{M}_\u00ad\u200c\u200d]`;
const END = `(?!${LETTER})`;
const CLITIC = `['’](?:[sSdDmM]|re|ve|ll|RE|VE|LL)${END}`;
const NEGATION = `[nN]['’][tT]${END}`;
const ADDRESS_TAIL = String.raw`(?:[^\s<>"“”()]|\([^\s()]{0,80}\)){0,2000}(?<![.,;:!?'’\]}*])`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f\u{e0020}-\u{e007f}]{0,8}`;

/** The first that matches is the token. */
const KINDS: Readonly<Record<string, string>> = {
  link: String.raw`(?:[a-z]{3,8}://|www\.|doi:|mailto:)${ADDRESS_TAIL}`,
  email: String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`,
  site: String.raw`(?:\w[\w-]{0,40}\.){1,5}(?:com|org|net|edu|gov|io|uk|html?|pdf|txt|docx?|xlsx?|jpg|png|js)${END}(?:/${ADDRESS_TAIL})?`,
  handle: String.raw`(?<!${LETTER})[#@]\p{L}${LETTER}{0,80}`,
  abbreviation: String.raw`(?:${ABBREVIATIONS}|(?<=et\s{1,9})al|\p{L}(?:\.\p{L}){1,8}|(?<![\p{N}°&/'’-])[A-HJ-Z])\.(?!\.\.)`,
  reference: String.raw`(?:${BEFORE_NUMBERS}|[bcdp])\.(?=\s{0,9}\d)`,
  initials: String.raw`\p{Lu}(?:\.\p{Lu}){1,8}${END}`,
  telephone: String.raw`\d{3}-(?:\d{3}-)?\d{4}${END}`,
  number: String.raw`(?:\d{1,30}(?:[.,:/]\d{1,30}){1,12}|(?<![\p{L}\p{N}.)\]])\.\d{1,30})(?:st|nd|rd|th)?`,
  amount: String.raw`\d{1,30}(?=(?:[ap]\.?m|[kcm]?m|[km]g|ml|mph|ft|lbs?|oz|[KMGT]B)${END})`,
  decade: String.raw`(?<!${LETTER})['’]\d\ds?${END}(?!['’])`,
  clitic: `${CLITIC}|${NEGATION}`,
  fused: `(?:[Cc]an(?=not${END})|(?:[Gg]on|[Ww]an)(?=na${END})|[Gg]ot(?=ta${END}))`,
  shortened: String.raw`(?<!${LETTER})['’](?:em|til|cause|cuz|tis)${END}|\p{Lu}{1,3}&\p{Lu}{1,3}${END}|(?:US|[ACS])\$`,
  brokenOff: String.raw`\p{L}{1,12}-(?=[ ,]|$)`,
  word: `(?:(?:${PREFIXES}|[eE])-(?=${LETTER})){0,2}(?:(?!${NEGATION})${LETTER}|(?<=\\p{L})(?!${CLITIC})['’](?=\\p{L})){1,200}`,
  emoticon: String.raw`(?<!\S)(?:[:;=]-?[()DPp]|<3)(?![^\s.,!?])`,
  emoji: String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE}){0,8}`,
  marks: String.raw`\[(?:\.\.\.|…)\]|\.{2,200}|[?!]{1,200}|-{2,200}|\*{2,200}|={2,200}|~{2,200}|#{2,200}|''|${"``"}`,
  other: String.raw`[^]\p{M}{0,8}`,
};
const TOKEN = new RegExp(Object.values(KINDS).join("|"), "uy");
/** Most tokens are plain words or plain marks, which need none of the above. */
const PLAIN = /(?![Cc]annot|[Gg]onna|[Ww]anna|[Gg]otta)[A-Za-z]{1,200}(?=[ \r\n,;?!)"])|[,.](?=[ \r\n])/y;
const ITEM_NUMBER = /(?:\d{1,3}(?:\.\d{1,3}){0,4}[.)]|\([a-z\d]{1,3}\)|[a-z]\))(?=\s+\S)/y;
const INVISIBLE = /[\s\u0085\u200b\u200e\u200f\u2060]/;

/** The tokens of a paragraph or a line. Each visible character is in exactly one. */
export function tokenize(text: string): TextSpan[] {
  const tokens: TextSpan[] = [];
  const endOf = (pattern: RegExp, start: number): number => {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : 0;
  };
  for (let start = 0; start < text.length;) {
    const code = text.charCodeAt(start);
    if (code <= 32 || (code > 127 && INVISIBLE.test(text[start]))) {
      start++;
      continue;
    }
    const end = (tokens.length === 0 && endOf(ITEM_NUMBER, start)) || endOf(PLAIN, start) || endOf(TOKEN, start);
    tokens.push({ start, end });
    start = end;
  }
  return tokens;
}
