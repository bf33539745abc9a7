import { stemmer } from 'stemmer';
import { remembered } from './remembered.ts';

const setOf = (words: string) => new Set(words.split(/\s+/));

/** Words that shape a question but say nothing of its subject. */
const FILLER = setOf(
  `a about actually after again all also am an and any anyone anything are arent as at be because been before being between both but by can cannot
  cant could did didnt do does doesnt doing dont each else even ever every exactly for from get gets getting go goes going got had happen happens has
  have having he her here hes him his how i id if ill im in into is isnt it its itself ive just let lets like me mean means meaning might much must my
  myself need needed needs no not of off on one only or other our please really rule rules shadowrun sr overview intro basics explain explained she shes
  should so some someone something still such tell than that thats the their them then there theres these they theyre thing things this those to too up us
  use used uses using very versus vs want wants was wasnt way we were weve what whats when where whether which while who whom whose why with
  without wont work works would wouldnt you your youre`,
);

/** What people say around a question. A few are also words of the rules, so they count for a little. */
const CHATTER = setOf(
  `able advice ago ahead allowed already always anybody anymore anyway anywhere apparently argue argued arguing argument around ask asked asking assume assuming
  away awesome back bad basically believe best better big bit book books broken btw buddy came campaign cheers chummer chummers claim claims clarification
  clarify clear come comes completely confused confusing cool correct correctly couple crazy curious deal decent decided definitely detail details discussion
  down dude dumb during eli5 ed edit edition either enough entire etc everyone everything example fair feel feels figure figuring fine first folks forgot
  friend fun game games gm gms gonna good gotta great group guess guy guys handle handled hello help hey hi honestly hope idea ideas idk imo insists instead
  interpretation issue keeps kinda know last legal legit literally little lol look looking looks lost lot lots made matter maybe mechanic mechanically mechanics
  missing more most never new newb newbie next nice night noob nothing now ok okay op out over own page party people play played player players playing pls
  plz point possible pretty probably problem properly put question questions quick quite rai raw re read reading real right run running said same say saying says
  second see seem seemed seems sense seriously session simple since somebody somewhere sorry sort stuff stupid stupidly super supposed sure take takes team
  thank thanks think thinking thinks though thought thoughts thread thx tia tips today told tonight totally tried try trying understand understanding unclear
  useful useless week weird well went nearly done everybody remember whole will wondering worth wrong wtf yes yesterday yet
  along although amount arc basic beginning bunch case cases certain chat confirm curiosity depends easy especially experience fact favorite
  favourite feedback few final finally four further general generally given gone happy hard heard interested interesting kept knows
  later likes likely love loves main makes meant mention mentioned middle month months mostly nobody normal normally noticed often old opinion opinions
  otherwise part parts per personally plan planned plans plot purpose rather reason recently regarding regular saw seen set side simply situation
  small soon specific specifically stand standard start started starts story stuck suggest suggestions suppose system table tables ten three took topic
  typical typically unless until usual usually various wanted ways weeks whatever wonder word wording words write writing written wrote year years`,
);

/** Three figures between slashes, as in 5/10/+5, are one word, and the same word whatever the figures. */
const FIGURES = /\d+\/\d+\/\+?\d+/;
export const WORD = new RegExp(`${FIGURES.source}|[\\p{L}\\d][\\p{L}\\p{M}\\d'’]*`, 'gu');

/** Lower-case words without accents or apostrophes. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().match(WORD) ?? [];
}

/** The same for a word's inflections, and for its British and American spellings. */
export const stemOf = remembered((word) => {
  if (FIGURES.test(word)) return '0x0x0';
  const american = word
    .replace(/(?<=.{3})is(?=(e[sdr]?|ing|ations?)$)/, 'iz')
    .replace(/(?<=.{3})our/, 'or')
    .replace(/(?<=..[tb])re(?=s?$)/, 'er')
    .replace(/(?<=fen)ce/, 'se');
  return stemmer(american);
});

export const isFiller = (word: string): boolean => FILLER.has(word) || /^f?\d+$|^.$/.test(word);

export const isChatter = (word: string): boolean => CHATTER.has(word);

/** The words of a text that carry meaning. */
export function keywordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !isFiller(word));
}

/** A stem as Pagefind holds it. The last digit keeps Pagefind from stemming it again, or finding "mana" for "man". */
export const indexed = (stem: string): string => `${stem}0`;
