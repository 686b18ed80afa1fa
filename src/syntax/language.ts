/** Common words that other languages in Latin letters do not share. */
const ENGLISH = new Set(
  `the of and to that it for with you this be are have not from at by they we he she his her but or were which what has
  had would there their been can my your our its if when who about is was i`.split(/\s+/),
);
/** The commonest words of the major languages in Latin letters, less those that English text has too. */
const FOREIGN = new Set(
  `der das und ist nicht ein eine mit sich auf dem den zu von wir ich sie weil le les des est et une du dans que qui pas
  pour sur nous il elle au la de el los las una por para con es se y en porque di che non della è sono perché não uma em
  os het een niet zijn ik och att är og ikke det jest nie się na że ve bir bu yang dan ja että`.split(/\s+/),
);
/** Words spread evenly over a text, at most this many, decide. */
const SAMPLE = 2000;

/** Whether a text is plainly not English. A few words, or a list of names, are given the benefit of the doubt. */
export function isForeign(words: readonly string[]): boolean {
  let [english, foreign, lowerCase, latin, otherScript] = [0, 0, 0, 0, 0];
  const isName = (i: number): boolean => /^\p{Lu}/u.test(words[i] ?? "");
  for (let i = 0; i < words.length; i += Math.ceil(words.length / SAMPLE)) {
    const word = words[i];
    if (ENGLISH.has(word.toLowerCase())) english++;
    else if (FOREIGN.has(word) && !(isName(i - 1) && isName(i + 1))) foreign++;
    if (/^\p{Ll}/u.test(word)) lowerCase++;
    if (/^\p{Script=Latin}/u.test(word)) latin += word.length;
    else if (/^\p{L}/u.test(word)) otherScript += word.length;
  }
  return (
    otherScript > latin || (foreign >= 3 && foreign > 2 * english) || (lowerCase >= 30 && 30 * english < lowerCase)
  );
}
