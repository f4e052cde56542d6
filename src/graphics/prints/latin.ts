import type { Print } from '../../core/print.ts';
import { pick, stream } from '../../core/random.ts';

const JOURNAL = `Dies nonus in via ad septentriones
Iterum pluit. Nauta tres nummos poposcit, neque dicere voluit cur altera ripa tam quieta esset. Mira vestigia apud molam invenit, maiora quam lupi, mundiora quam ursi.
Funem habemus, duas faces, dimidium caseum, clavemque aeneam quae nihil aperit. Caupo dicit turrim sexaginta annos vacuam esse, sed proxima nocte lumen in ea vidimus.
Si pons stabit, ad portam vesperi veniemus, et tum omnia ex uno iactu pendebunt. Interim primam vigiliam servo, atque caseum.`;

const MINUTES = `Acta mensae nostrae
I. Omnes consenserunt ianuam clausam non fuisse, neque de hora ibi consumpta umquam loquendum esse.
II. Quaestor quadraginta aureos, unum cochlear et capram nuntiavit. Capra quaestor creata est.
III. Tesserae quae de mensa cadunt iterum iaciuntur. Quae in ius cadunt cum honore dimittuntur.
IV. Tabula posthac aliter tenenda est. Ita tres conventus et palus explicantur.
V. Poeta ante carmen monebit, ut qui velint latebras petere possint.
VI. Qui minimum iecerit cenam feret. Praeses ultimus iaciet, post velum.
Cum nihil aliud agendum esset, alea iacta est.`;

/** Latin suits books, maps and letters, and is foreign to every audience alike. */
const TEXTS: Record<Print['layout'], string[]> = {
  note: ['Alea\niacta est', 'Carpe\ndiem!', 'Nota\nbene!', 'Veni, vidi,\nvici', 'Festina\nlente', 'Ad astra!'],
  footnote: ['Salve!'],
  sheet: [MINUTES],
  letter: [JOURNAL],
  map: ['Terra Ignota', 'Hic Sunt Dracones', 'Insulae Boreales'],
  spine: [
    'Bestiarium',
    'De Herbis',
    'Annales',
    'Itinera',
    'Carmina',
    'De Stellis',
    'Fabulae',
    'Alchemia',
    'Historiae',
    'De Regibus',
    'Epistulae',
    'Prodigia',
  ],
  dial: ['Tempus'],
  grid: ['A4  30 × 22 cm'],
  character: ['Mira Spinosa\nGladius +1\nFunis longus\n2 potiones\nClavis aenea (cuius?)\nDimidius caseus\nCochlear'],
  brand: ['RUBBO\nNº 40'],
};

/** What a prop says in place of its built-in English. One text always gives the same. */
export const latinText = ({ layout, text }: Print): string => text && pick(stream(text, 'latin'), TEXTS[layout]);

/** The words that a layout prints by itself. */
// biome-ignore format: a glossary
export const LATIN_WORDS: Record<string, string> = {
  CHARACTER: 'NOMEN', SKILLS: 'ARTES', EQUIPMENT: 'SARCINAE',
  CLASS: 'ORDO', KIN: 'GENS', PET: 'BESTIA', FEAR: 'METUS', EYES: 'OCULI', HAIR: 'CRINES', HOME: 'DOMUS', GOD: 'DEUS',
  Bard: 'Vates', Elf: 'Alfus', Owl: 'Bubo', Bats: 'Nox', Grey: 'Caesii', Red: 'Rufa', Vale: 'Vallis',
  STR: 'VIS', DEX: 'MANUS', CON: 'ROBUR', INT: 'SENSUS', WIS: 'ANIMUS', CHA: 'GRATIA',
  HP: 'VITA', AC: 'ARMA', SPEED: 'GRADUS', GOLD: 'AURUM',
  Athletics: 'Palaestra', History: 'Historia', Insight: 'Prudentia',
  Perception: 'Vigilantia', Persuasion: 'Eloquentia', Stealth: 'Furtum',
};
